# A Raspberry Pi, with the buttons and a pulse coin acceptor all on one USB encoder.
# docs/raspberry-pi.md has the wiring. Teach the acceptor one pulse for each 0.50.

cabinet:
  locked: true
  service_pin: 4725        # choose your own

pricing:
  currency: EUR
  price: 1.00
  bundles: {2.00: 3}
  coin_key: 0.50           # the value of one pulse

table:
  mode: circuit

sound:
  device: off              # or HDMI, or Headphones; the service menu lists them

controls:
  joystick:
    coin: 10               # the acceptor's wire; the button test shows each input's number
    service: 11            # a button behind the coin door
