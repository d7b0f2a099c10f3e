// The 4.5 Cantina button panel, for an Arduino Uno or Nano. Set it up in wiring.h.

#include <avr/sleep.h>
#include <util/atomic.h>

#include "inputs.h"
#include "memory.h"
#include "protocol.h"
#include "wiring.h"

constexpr uint8_t BUTTON_COUNT = sizeof BUTTON_PINS;

Debouncer<5> switches[BUTTON_COUNT];
PulseFilter coinWire;
Memory memory;
WishReader reader;

volatile uint16_t buttons;
volatile uint8_t unsavedPulses;
volatile uint8_t watchdogTicks;

// Inputs are sampled on a timer, since saving a count holds up the loop for as long as a pulse.
ISR(TIMER2_COMPA_vect) {
  uint16_t down = 0;
  for (uint8_t bit = 0; bit < BUTTON_COUNT; bit++) {
    if (switches[bit].sample(digitalRead(BUTTON_PINS[bit]) == LOW)) bitSet(down, bit);
  }
  buttons = down;
  if (coinWire.sample(digitalRead(COIN_PIN) == COIN_PULSE_LEVEL)) unsavedPulses++;
}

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
  static Wishes wishes;
  static uint32_t heardAt;
  while (Serial.available()) {
    if (reader.take(Serial.read(), wishes)) heardAt = millis();
  }
  if (millis() - heardAt >= SILENCE_MS) wishes = Wishes{};

  const bool accepting = wishes.accepting && coinWire.rested();
  digitalWrite(INHIBIT_PIN, accepting ? ACCEPT_LEVEL : !ACCEPT_LEVEL);
  for (const Lamp &lamp : LAMPS) digitalWrite(lamp.pin, (wishes.lamps & lamp.bits) != 0);
}

// A pulse counts even while inhibited: the acceptor has kept the coin.
bool savePulses() {
  uint8_t count;
  ATOMIC_BLOCK(ATOMIC_RESTORESTATE) {
    count = unsavedPulses;
    unsavedPulses = 0;
  }
  if (count > 0) memory.addPulses(count);
  return count > 0;
}

void report(bool countChanged) {
  static uint16_t reported;
  static uint32_t reportedAt;
  uint16_t down;
  ATOMIC_BLOCK(ATOMIC_RESTORESTATE) { down = buttons; }
  if (countChanged || down != reported || millis() - reportedAt >= HEARTBEAT_MS) {
    sendReport(memory.id(), down, memory.pulses());
    reported = down;
    reportedAt = millis();
  }
}

void setup() {
  digitalWrite(INHIBIT_PIN, !ACCEPT_LEVEL);
  pinMode(INHIBIT_PIN, OUTPUT);
  pinMode(COIN_PIN, INPUT_PULLUP);
  for (uint8_t pin : BUTTON_PINS) pinMode(pin, INPUT_PULLUP);
  for (const Lamp &lamp : LAMPS) pinMode(lamp.pin, OUTPUT);

  sampleEveryMillisecond();
  if (!memory.load()) memory.format(inventId());
  Serial.begin(BAUD);
}

void loop() {
  obeyHost();
  report(savePulses());
  sleep_mode();  // until the next sample or byte
}
