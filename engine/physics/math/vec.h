/* Plane vectors, which double as complex numbers where a product is a rotation. */
#pragma once

#include "real.h"

typedef struct {
  HlReal x, y;
} HlVec;

static inline HlVec hl_add(HlVec a, HlVec b) { return (HlVec){a.x + b.x, a.y + b.y}; }
static inline HlVec hl_sub(HlVec a, HlVec b) { return (HlVec){a.x - b.x, a.y - b.y}; }
static inline HlVec hl_negate(HlVec a) { return (HlVec){-a.x, -a.y}; }
static inline HlVec hl_scale(HlVec a, HlReal k) { return (HlVec){a.x * k, a.y * k}; }
static inline HlReal hl_dot(HlVec a, HlVec b) { return a.x * b.x + a.y * b.y; }
static inline HlReal hl_cross(HlVec a, HlVec b) { return a.x * b.y - a.y * b.x; }
static inline HlReal hl_length(HlVec a) { return hl_sqrt(hl_dot(a, a)); }
static inline HlReal hl_distance(HlVec a, HlVec b) { return hl_length(hl_sub(a, b)); }
static inline HlVec hl_unit(HlVec a) { return hl_scale(a, 1 / hl_length(a)); }
static inline HlVec hl_left_of(HlVec a) { return (HlVec){-a.y, a.x}; }

static inline HlVec hl_mul(HlVec a, HlVec b) {
  return (HlVec){a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};
}

static inline HlVec hl_div(HlVec a, HlVec b) {
  return hl_scale((HlVec){hl_dot(a, b), hl_cross(b, a)}, 1 / hl_dot(b, b));
}

static inline HlVec hl_pick_vec(HlMask mask, HlVec a, HlVec b) {
  return (HlVec){hl_pick(mask, a.x, b.x), hl_pick(mask, a.y, b.y)};
}

/* The order that breaks ties, so that no result depends on how the caller listed the stones. */
static inline HlMask hl_precedes(HlVec a, HlVec b) {
  return (a.x < b.x) | ((a.x == b.x) & (a.y < b.y));
}
