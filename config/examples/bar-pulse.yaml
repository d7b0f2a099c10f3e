# A locked bar cabinet: the reference panel, with a pulse acceptor wired to it.
# Teach the acceptor one pulse for a quarter and four for a dollar.

cabinet:
  locked: true
  service_button_behind_door: true

pricing:
  price: 50
  bundles: {100: 3}

table:
  mode: circuit

devices:
  - {protocol: panel, port: "usb:2341:0043", pulse_value: 25}
