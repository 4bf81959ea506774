#include "law.h"

#include "dimensions.h"
#include "physics/math/portable_math.h"

const HlKnobRange HL_KNOB_RANGES[HL_KNOB_COUNT] = {
    {"length", offsetof(HlKnobs, length), 10, 45},
    {"friction", offsetof(HlKnobs, friction), 0.005, 0.5},
    {"frictionBase", offsetof(HlKnobs, friction_base), 0, 5},
    {"frictionFloor", offsetof(HlKnobs, friction_floor), 0, 1},
    {"frictionExp", offsetof(HlKnobs, friction_exp), -1, 1},
    {"curl", offsetof(HlKnobs, curl), 0, 0.1},
    {"curlFloor", offsetof(HlKnobs, curl_floor), 0, 1},
    {"curlExp", offsetof(HlKnobs, curl_exp), -1, 3},
    {"curlMaxTurn", offsetof(HlKnobs, curl_max_turn), 0, 3},
    {"sweepFriction", offsetof(HlKnobs, sweep_friction), 0.5, 1},
    {"sweepCurl", offsetof(HlKnobs, sweep_curl), 0, 1},
    {"sweepBudget", offsetof(HlKnobs, sweep_budget), 0, 60},
    {"restitution", offsetof(HlKnobs, restitution), 0.3, 1},
    {"contactFriction", offsetof(HlKnobs, contact_friction), 0, 0.5},
    {"spinRetention", offsetof(HlKnobs, spin_retention), 0, 1},
    {"releaseSpin", offsetof(HlKnobs, release_spin), 0.1, 5},
    {"spinDecay", offsetof(HlKnobs, spin_decay), 0, 0.2},
};

double hl_slowing(const HlKnobs *knobs, double speed) {
  return knobs->friction *
         (knobs->friction_base + hl_pow(speed + knobs->friction_floor, -knobs->friction_exp));
}

double hl_sideways(const HlKnobs *knobs, double speed) {
  return knobs->curl * hl_pow(speed + knobs->curl_floor, -knobs->curl_exp);
}

double hl_spin_slowing(const HlKnobs *knobs, double speed) {
  return knobs->spin_decay / hl_max(speed, 0.001);
}

double hl_least_slowing(const HlKnobs *knobs) {
  return hl_min(hl_slowing(knobs, HL_REST_SPEED), hl_slowing(knobs, HL_TOP_SPEED));
}
