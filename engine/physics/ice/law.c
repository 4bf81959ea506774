#include "law.h"

#include "dimensions.h"
#include "physics/math/portable_math.h"

#define FIELD(field) #field, offsetof(HoglineKnobs, field)

const HlKnobRange HL_KNOB_RANGES[HL_KNOB_COUNT] = {
    {"length", FIELD(length), 10, 45},
    {"friction", FIELD(friction), 0.005, 0.5},
    {"frictionBase", FIELD(friction_base), 0, 5},
    {"frictionFloor", FIELD(friction_floor), 0, 1},
    {"frictionExp", FIELD(friction_exp), -1, 1},
    {"curl", FIELD(curl), 0, 0.1},
    {"curlFloor", FIELD(curl_floor), 0, 1},
    {"curlExp", FIELD(curl_exp), -1, 3},
    {"curlMaxTurn", FIELD(curl_max_turn), 0, 3},
    {"sweepFriction", FIELD(sweep_friction), 0.5, 1},
    {"sweepCurl", FIELD(sweep_curl), 0, 1},
    {"sweepBudget", FIELD(sweep_budget), 0, 60},
    {"restitution", FIELD(restitution), 0.3, 1},
    {"contactFriction", FIELD(contact_friction), 0, 0.5},
    {"spinRetention", FIELD(spin_retention), 0, 1},
    {"releaseSpin", FIELD(release_spin), 0.1, 5},
    {"spinDecay", FIELD(spin_decay), 0, 0.2},
};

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
