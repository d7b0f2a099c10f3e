# A locked bar cabinet: the reference panel, with a pulse acceptor wired to it.
# Teach the acceptor one pulse for a quarter and four for a dollar.

cabinet:
  locked: true
  service_button_behind_door: true

pricing:
  price: 0.50
  bundles: {1.00: 3}
  currency: USD

table:
  mode: circuit

devices:
  - {protocol: panel, port: "usb:2341:0043", pulse_value: 0.25}
