// What all the lines have in common, in docs/panel-protocol.md.
#pragma once

#include <Arduino.h>
#include <util/crc16.h>

constexpr uint32_t BAUD = 115200;
constexpr uint16_t HEARTBEAT_MS = 250;
constexpr uint16_t SILENCE_MS = 1000;

inline uint16_t crcOf(const char *text, uint8_t length) {
  uint16_t crc = 0;
  while (length--) crc = _crc_xmodem_update(crc, *text++);
  return crc;
}

inline void sendLine(const char *text) {
  char seal[sizeof "*34E3\n"];
  sprintf(seal, "*%04X\n", crcOf(text, strlen(text)));
  Serial.write(text);
  Serial.write(seal);
}

// Keeps only a line's last bytes, so that noise before it, however long, does no harm.
template <uint8_t TEXT_LENGTH>
class LineReader {
 public:
  // True when this byte completes a line with a sound CRC.
  bool take(char byte) {
    if (byte == '\r') return false;
    memmove(line_, line_ + 1, LENGTH - 1);
    line_[LENGTH - 1] = byte;
    if (byte != '\n' || line_[TEXT_LENGTH] != '*') return false;
    char *end;
    const uint16_t crc = strtoul(line_ + TEXT_LENGTH + 1, &end, 16);
    return end == line_ + LENGTH - 1 && crc == crcOf(line_, TEXT_LENGTH);
  }

  const char *line() const { return line_; }

 private:
  static constexpr uint8_t LENGTH = TEXT_LENGTH + sizeof "*0012\n" - 1;

  char line_[LENGTH + 1] = {};
};
