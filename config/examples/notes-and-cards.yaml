# A locked cabinet in dollars: the reference panel for buttons, and a door board for the money.

cabinet:
  locked: true
  service_button_behind_door: true

pricing:
  price: 1.00
  bundles: {2.00: 3, 5.00: 8}
  currency: USD

table:
  mode: circuit

# Two Unos look alike, so each is named with its serial number. `cantina doctor` lists them.
devices:
  - {protocol: panel, port: "usb:2341:0043:PANEL-SERIAL"}
  - protocol: door
    port: "usb:2341:0043:DOOR-SERIAL"
    inputs:
      1: {kind: coin, pulse_value: 0.25}
      2: {kind: note, pulse_value: 1.00, pulse_ms: 50}
      3: {kind: card, pulse_value: 1.00, pulse_ms: 10}
