# Free play at home, on the reference panel with no coin acceptor.
# `cantina doctor` prints the port to use for your board.

devices:
  - {protocol: panel, port: "usb:2341:0043"}    # an Arduino Uno R3
