# Paid play with no hardware: each press of the 5 key drops in a quarter.
#
#     cantina --config config/examples/keyboard-coins.yaml

cabinet:
  trial: true          # this money is pretend, so it stays out of the real books

pricing:
  price: 0.50
  bundles: {1.00: 3}   # three plays for a dollar
  coin_key: 0.25

table:
  mode: circuit
