# Tokens, with a DG600F on a USB serial adapter. The buttons are on a USB encoder, which needs
# no line here. Set the acceptor's DIP 3 on and A4 to 03, and teach it the token as value 1.

pricing:
  price: 1
  currency: tokens

table:
  mode: circuit

devices:
  - {protocol: dg600f, port: "usb:067b:2303", baud: 4800, format: 3, coins: {1: 1}}
