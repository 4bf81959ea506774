/* Plane vectors, which double as complex numbers where a product is a rotation. */
#pragma once

#include <math.h>
#include <stdbool.h>

typedef struct {
  double x, y;
} HlVec;

/* Unlike fmin and fmax, these compile to one instruction. */
static inline double hl_min(double a, double b) { return a < b ? a : b; }
static inline double hl_max(double a, double b) { return a > b ? a : b; }
/* NaN gives `low`. */
static inline double hl_clamp(double v, double low, double high) {
  return hl_min(hl_max(v, low), high);
}
static inline double hl_sign(double v) { return (v > 0) - (v < 0); }

static inline HlVec hl_add(HlVec a, HlVec b) { return (HlVec){a.x + b.x, a.y + b.y}; }
static inline HlVec hl_sub(HlVec a, HlVec b) { return (HlVec){a.x - b.x, a.y - b.y}; }
static inline HlVec hl_scale(HlVec a, double k) { return (HlVec){a.x * k, a.y * k}; }
static inline double hl_dot(HlVec a, HlVec b) { return a.x * b.x + a.y * b.y; }
static inline double hl_cross(HlVec a, HlVec b) { return a.x * b.y - a.y * b.x; }
static inline double hl_length(HlVec a) { return sqrt(hl_dot(a, a)); }
static inline double hl_distance(HlVec a, HlVec b) { return hl_length(hl_sub(a, b)); }
static inline HlVec hl_unit(HlVec a) { return hl_scale(a, 1 / hl_length(a)); }
static inline HlVec hl_left_of(HlVec a) { return (HlVec){-a.y, a.x}; }

static inline HlVec hl_mul(HlVec a, HlVec b) {
  return (HlVec){a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};
}

static inline HlVec hl_div(HlVec a, HlVec b) {
  return hl_scale((HlVec){hl_dot(a, b), hl_cross(b, a)}, 1 / hl_dot(b, b));
}

/* The order that breaks ties, so that no result depends on how the caller listed the stones. */
static inline bool hl_precedes(HlVec a, HlVec b) { return a.x != b.x ? a.x < b.x : a.y < b.y; }
