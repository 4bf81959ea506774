#include "law.h"

#include "dimensions.h"
#include "physics/math/portable_math.h"

#define FIELD(field) #field, offsetof(HoglineKnobs, field)

/* Least, most and usual. A new knob goes last, and at its usual value it must do nothing, or stored
 * games would play differently. */
const HlKnobRange HL_KNOB_RANGES[] = {
    {"length", FIELD(length), 10, 45, 28.35},
    {"friction", FIELD(friction), 0.005, 0.5, 0.1},
    {"frictionBase", FIELD(friction_base), 0, 5, 0},
    {"frictionFloor", FIELD(friction_floor), 0, 1, 0},
    {"frictionExp", FIELD(friction_exp), -1, 1, 0},
    {"curl", FIELD(curl), 0, 0.1, 0},
    {"curlFloor", FIELD(curl_floor), 0, 1, 0},
    {"curlExp", FIELD(curl_exp), -1, 3, 0},
    {"curlMaxTurn", FIELD(curl_max_turn), 0, 3, 3},
    {"sweepFriction", FIELD(sweep_friction), 0.5, 1, 1},
    {"sweepCurl", FIELD(sweep_curl), 0, 1, 1},
    {"sweepBudget", FIELD(sweep_budget), 0, 60, 0},
    {"restitution", FIELD(restitution), 0.3, 1, 1},
    {"contactFriction", FIELD(contact_friction), 0, 0.5, 0},
    {"spinRetention", FIELD(spin_retention), 0, 1, 1},
    {"releaseSpin", FIELD(release_spin), 0.1, 5, 1},
    {"spinDecay", FIELD(spin_decay), 0, 0.2, 0},
};
_Static_assert(sizeof HL_KNOB_RANGES / sizeof *HL_KNOB_RANGES == HL_KNOB_COUNT,
               "each number in HoglineKnobs needs a row here");

HoglineKnobs hl_usual_knobs(void) {
  HoglineKnobs knobs = {.sweep_unit = HOGLINE_SECONDS};
  for (int i = 0; i < HL_KNOB_COUNT; i++) *hl_knob_in(&knobs, i) = HL_KNOB_RANGES[i].usual;
  return knobs;
}

double hl_slowing(const HoglineKnobs *knobs, double speed) {
  return knobs->friction *
         (knobs->friction_base + hl_pow(speed + knobs->friction_floor, -knobs->friction_exp));
}

double hl_sideways(const HoglineKnobs *knobs, double speed) {
  return knobs->curl * hl_pow(speed + knobs->curl_floor, -knobs->curl_exp);
}

double hl_spin_slowing(const HoglineKnobs *knobs, double speed) {
  return knobs->spin_decay / hl_max(speed, 0.001);
}

double hl_least_slowing(const HoglineKnobs *knobs) {
  return hl_min(hl_slowing(knobs, HL_REST_SPEED), hl_slowing(knobs, HL_TOP_SPEED));
}
