# Paid play with no hardware: each press of the 5 key drops in a quarter.
#
#     cantina --config config/examples/keyboard-coins.yaml

pricing:
  price: 50            # $0.50 a play
  bundles: {100: 3}    # or three for a dollar
  coin_key: 25

table:
  mode: circuit
