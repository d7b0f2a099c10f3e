# A board that you already have, whose sketch prints a word for each button or coin.

pricing:
  price: 0.25
  currency: USD

table:
  mode: circuit

devices:
  - protocol: lines
    port: /dev/ttyACM0
    baud: 9600
    buttons:
      {UP: up, DOWN: down, LEFT: left, RIGHT: right, BTN1: a, BTN2: b, BTN3: c, START: start, MENU: menu}
    coins: {COIN: 0.25}
