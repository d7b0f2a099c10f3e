# Friends play from their phones, on the same Wi-Fi as the cabinet. See docs/phone-network.md.

phones:
  enabled: true

table:
  mode: friends
