// The two lines of docs/panel-protocol.md.
#pragma once

#include <Arduino.h>
#include <util/crc16.h>

constexpr uint32_t BAUD = 115200;
constexpr uint16_t HEARTBEAT_MS = 250;
constexpr uint16_t SILENCE_MS = 1000;

struct Wishes {
  uint16_t lamps;
  bool accepting;
};

inline uint16_t crcOf(const char *text, uint8_t length) {
  uint16_t crc = 0;
  while (length--) crc = _crc_xmodem_update(crc, *text++);
  return crc;
}

inline void sendReport(uint32_t board, uint16_t buttons, uint32_t pulses) {
  char line[sizeof "P1 00C0FFEE 0010 4294967295*34E3\n"];
  const uint8_t length = sprintf(line, "P1 %08lX %04X %lu", board, buttons, pulses);
  sprintf(line + length, "*%04X\n", crcOf(line, length));
  Serial.write(line);
}

// Keeps only a line's last bytes, so that noise before it, however long, does no harm.
class WishReader {
 public:
  // True when this byte completes a sound line, which is then in `wishes`.
  bool take(char byte, Wishes &wishes) {
    if (byte == '\r') return false;
    const bool sound = byte == '\n' && parse(wishes);
    memmove(line_, line_ + 1, LENGTH - 1);
    line_[LENGTH - 1] = byte;
    return sound;
  }

 private:
  static constexpr uint8_t LENGTH = sizeof "H1 0090 1*0012" - 1;
  static constexpr uint8_t LAMPS_AT = 3, ACCEPT_AT = 8, STAR_AT = 9;

  bool parse(Wishes &wishes) const {
    if (strncmp(line_, "H1 ", LAMPS_AT) != 0 || line_[STAR_AT] != '*') return false;
    char *end;
    const uint16_t crc = strtoul(line_ + STAR_AT + 1, &end, 16);
    if (end != line_ + LENGTH || crc != crcOf(line_, STAR_AT)) return false;
    wishes.lamps = strtoul(line_ + LAMPS_AT, nullptr, 16);
    wishes.accepting = line_[ACCEPT_AT] == '1';
    return true;
  }

  char line_[LENGTH + 1] = {};
};
