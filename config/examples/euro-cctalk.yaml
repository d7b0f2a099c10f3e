# A locked cabinet in euros: the reference panel for buttons, and a ccTalk acceptor.

cabinet:
  locked: true
  service_button_behind_door: true

pricing:
  price: 1.00
  bundles: {2.00: 3}
  currency: EUR

table:
  mode: circuit

devices:
  - {protocol: panel, port: "usb:2341:0043"}
  # Coins are worth what their names say. A token has no value until it is listed by position.
  - {protocol: cctalk, port: "usb:0403:6001", coins: {7: 1.00}}
