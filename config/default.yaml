# The defaults, and a reference to every setting. Leave this file as it is: write only what you
# want changed in a file of your own, and pass it with `cantina --config FILE`.

# The games on offer, in this order. Without this line, all of them.
# games: [rianza, hintaro]

cabinet:
  name: off                          # the venue's, on attract, phones and exports
  messages: []                       # shown in turn on attract, such as [Quiz on Tuesdays]
  language: en                       # en, de or es; a guest can choose another from attract
  locked: false                      # true: no way out from the panel or keyboard
  idle_seconds: 120                  # before an untouched game counts down to attract; 0 = never
  service_pin: off                   # 4 to 8 digits, which the service menu then asks for
  service_button_behind_door: false  # true: a locked cabinet's service menu opens with no PIN set
  day_starts: "05:00"                # when the books and Today's scores turn to a new day
  trial: false                       # true: pretend money, kept in books of its own

# Write money as 0.50, 0,50 or $0.50. A whole number is the smallest unit: 50 is $0.50 too.
pricing:
  free_play: true                    # false by itself when your file sets a price
  price: 0.50                        # one play
  bundles: {}                        # {1.00: 3} makes 1.00 buy 3 plays
  currency: "$"                      # your currency's code, such as USD or EUR; or tokens
  coin_key: off                      # the money that the coin key or button adds

options:                             # where Table Options start
  dice_faces: spike                  # numerals | spike | aurebesh
  aurebesh_all: false
  sound: true
  rule_reminder: true
  auto_advance: false                # of confirmations and round transitions, never of a decision
  tile_palette: amber                # amber | steel
  screen_color: "off"                # off | amber, green, blue, red, ... | "#RRGGBB" in quotes
  detail_rows: true                  # the fine Aurebesh print on each tile
  voice: gritty                      # gritty | droid | music-box
  octave: 0                          # -2 to 2
  music: true
  game_speed: normal                 # relaxed | normal | fast
  reduced_motion: false              # true: nothing shakes, spins or falls

sound:
  volume: 80                         # 0 to 100
  music_volume: 60                   # 0 to 100, as a share of the volume
  attract: occasional                # the attract tune: off | occasional | always
  device: off                        # part of an output's name, such as HDMI; off = the default one

display:
  rotate: 0                          # 0 | 90 | 180 | 270 degrees clockwise
  overscan: 0                        # 0 to 20 per cent of each edge is left empty
  stretch: false                     # true: fill the screen, whatever its shape

table:                               # where set-up starts
  mode: single                       # single | circuit | friends | knockout
  opponents: 3                       # 1 to 4
  difficulty: normal                 # easy | normal | hard | master

scores:
  blocked_words: []                  # initials to turn away, besides the usual rude ones

hours:                               # open | closed | "17:00-01:00" | "11:00-14:00, 17:00-01:00"
  mon: open                          # hours past midnight belong to the day that they began
  tue: open                          # a key can also be mon-fri, "sat, sun", weekdays or weekend
  wed: open
  thu: open
  fri: open
  sat: open
  sun: open
  quiet: off                         # every day, such as "22:00-08:00"
  quiet_volume: 40                   # 0 to 100, as a share of the volume

backups:
  folder: off                        # a second place for backups, such as /mnt/stick/cantina

phones:                              # guests' phones as private hands
  enabled: false
  port: 8045
  address: auto                      # or the numeric address to listen on and show

mqtt: off                            # or {host: broker.lan, port: 1883, name: back-bar}

rianza:
  wagering: true
  hand_size: off                     # house rule: 5 to 14 tiles, as far as 28 go round
  max_bet: off                       # house rule: credits a player may wager in a round

hintaro:
  starting_credits: 20               # 5 | 10 | 20
  ante: 2                            # 1 | 2 | 5
  matching: exact                    # house rule: at_least ignores spare pips
  open_dice: false                   # house rule: everyone sees all the dice
  max_bet: off                       # house rule: in antes
  ante_doubles_every: off            # house rule: in rounds

# An input that you give to a control is taken away from the control that has it here.
controls:
  keys:                              # a keyboard, or an encoder that acts as one
    up: [up, r]                      # the later keys are those of an I-PAC's two players
    down: [down, f]
    left: [left, d]
    right: [right, g]
    a: [enter, z, lctrl, a, i]
    b: [backspace, x, lalt, s, k]
    c: [c, space, q, j]
    start: [1, 2]
    menu: [escape, v, l]
    service: [f2, 9]
    coin: [5, 6]
  joystick:                          # buttons from 0, or x-, hat_y+, dpad_up...; sticks steer unasked
    up: []
    down: []
    left: []
    right: []
    a: 0
    b: 1
    c: 2
    start: [3, 7, 9]
    menu: [4, 6, 8]
    service: []
    coin: []
  panel:                             # bits of the serial panel, 0 to 15
    up: 0
    down: 1
    left: 2
    right: 3
    a: 4
    b: 5
    c: 6
    start: 7
    menu: 8
    service: 9
    coin: []

# A port is a device path, a pyserial URL, or usb:VID:PID[:SERIAL]. `cantina doctor` lists yours.
devices:
  # - {protocol: panel, port: /dev/ttyACM0, pulse_value: 25}
  # - {protocol: door, port: /dev/ttyACM2, inputs: {1: {kind: note, pulse_value: 100, pulse_ms: 50}}}
  # - {protocol: cctalk, port: /dev/ttyUSB0}
  # - {protocol: dg600f, port: /dev/ttyUSB1, format: 3, coins: {1: 25, 2: 100}}
  # - {protocol: lines, port: /dev/ttyACM1, baud: 9600, buttons: {BTN1: a}, coins: {COIN: 25}}
