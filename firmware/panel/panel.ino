// The 4.5 Cantina button panel or door board, for an Arduino Uno or Nano. Choose in wiring.h.

#include <avr/sleep.h>
#include <util/atomic.h>

#include "memory.h"
#include "protocol.h"
#include "wiring.h"

#if DOOR_BOARD
#include "door_board.h"
#else
#include "panel_board.h"
#endif

Board board;
Memory<Board::INPUTS> memory;
LineReader<Board::WISH_LENGTH> reader;

volatile uint8_t unsavedPulses[Board::INPUTS];
volatile uint8_t watchdogTicks;

// Inputs are sampled on a timer, since saving a count holds up the loop for as long as a pulse.
ISR(TIMER2_COMPA_vect) { board.sample(unsavedPulses); }

ISR(WDT_vect) { watchdogTicks++; }

void sampleEveryMillisecond() {
  TCCR2A = bit(WGM21);             // count up to OCR2A, then start again
  TCCR2B = bit(CS22) | bit(CS20);  // one count in 128 cycles
  OCR2A = F_CPU / 128 / 1000 - 1;
  TIMSK2 = bit(OCIE2A);
}

// The watchdog's own oscillator wanders against the crystal, differently on every chip.
uint32_t inventId() {
  TCCR1A = 0;
  TCCR1B = bit(CS10);  // count every cycle
  uint32_t id = 0;
  for (uint8_t tick = 0; tick < 16; tick++) {
    WDTCSR = bit(WDIE);  // an interrupt within 16 ms, and no reset
    while (watchdogTicks == tick) sleep_mode();
    id = (id ^ TCNT1) * 16777619UL;  // mixed as in the FNV hash
  }
  WDTCSR = 0;
  return id;
}

void obeyHost() {
  static uint32_t heardAt;
  while (Serial.available()) {
    if (reader.take(Serial.read()) && board.hear(reader.line())) heardAt = millis();
  }
  if (millis() - heardAt >= SILENCE_MS) board.forgetHost();
  board.drive();
}

// A pulse counts even while inhibited: the acceptor has kept the money.
bool savePulses() {
  bool saved = false;
  for (uint8_t input = 0; input < Board::INPUTS; input++) {
    uint8_t count;
    ATOMIC_BLOCK(ATOMIC_RESTORESTATE) {
      count = unsavedPulses[input];
      unsavedPulses[input] = 0;
    }
    if (count > 0) memory.addPulses(input, count);
    saved |= count > 0;
  }
  return saved;
}

void report(bool countChanged) {
  static uint16_t reported;
  static uint32_t reportedAt;
  uint16_t bits;
  ATOMIC_BLOCK(ATOMIC_RESTORESTATE) { bits = board.bits(); }
  if (countChanged || bits != reported || millis() - reportedAt >= HEARTBEAT_MS) {
    Board::report(memory.id(), bits, memory.counts());
    reported = bits;
    reportedAt = millis();
  }
}

void setup() {
  board.begin();
  sampleEveryMillisecond();
  if (!memory.load()) memory.format(inventId());
  Serial.begin(BAUD);
}

void loop() {
  obeyHost();
  report(savePulses());
  sleep_mode();  // until the next sample or byte
}
