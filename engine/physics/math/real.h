/* The numbers that the physics is written in. Most of the engine is compiled with one lane, where
 * an HlReal is a double. lanes.c is compiled with several, and then the same source plays a
 * different shot in each lane of a vector. Nothing is reordered or fused, so the bits agree.
 *
 * Code for any number of lanes cannot branch on a number. It makes an HlMask by comparing, joins
 * masks with & and |, chooses with hl_pick, and skips work that no lane needs with hl_any. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#ifndef HL_LANES
#define HL_LANES 1
#endif

#if HL_LANES > 1
#include "real_lanes.h"
#else
typedef double HlReal;
typedef int64_t HlInt;
typedef bool HlMask;

#define HL_REAL(value) ((HlReal)(value))
#define HL_INT(value) ((HlInt)(value))

static inline HlMask hl_not(HlMask mask) { return !mask; }
static inline bool hl_any(HlMask mask) { return mask; }
static inline HlReal hl_pick(HlMask mask, HlReal a, HlReal b) { return mask ? a : b; }
static inline HlInt hl_pick_int(HlMask mask, HlInt a, HlInt b) { return mask ? a : b; }
/* The bits that are set in any lane. */
static inline unsigned hl_union(HlInt bits) { return (unsigned)bits; }

/* For whole numbers from 0 up. A product must fit 31 bits. */
static inline HlInt hl_shift_down(HlInt value, int bits) { return value >> bits; }
static inline HlInt hl_shift_up(HlInt value, int bits) { return (HlInt)((uint64_t)value << bits); }
static inline HlInt hl_times(HlInt value, int64_t factor) { return value * factor; }

/* Unlike fmin and fmax, these compile to one instruction. */
static inline HlReal hl_min(HlReal a, HlReal b) { return a < b ? a : b; }
static inline HlReal hl_max(HlReal a, HlReal b) { return a > b ? a : b; }
static inline HlReal hl_abs(HlReal value) { return fabs(value); }
static inline HlReal hl_sqrt(HlReal value) { return sqrt(value); }

/* The four doubles that start this many bytes into a table. */
static inline void hl_fetch_four(const double *table, HlInt bytes, HlReal four[4]) {
  memcpy(four, (const char *)table + bytes, 4 * sizeof *table);
}
static inline HlInt hl_fetch_short(const uint16_t *table, HlInt index) { return table[index]; }
/* The value must be whole. */
static inline void hl_store_ints(int32_t ints[], HlReal value) { ints[0] = (int32_t)value; }

/* One lane, as a place to read or write. */
#define HL_LANE(lanes, lane) (*((void)(lane), &(lanes)))
#endif

/* NaN gives `low`. */
#define hl_clamp(value, low, high) hl_min(hl_max(value, low), high)

static inline HlInt hl_bits(HlReal value) {
  HlInt bits;
  memcpy(&bits, &value, sizeof bits);
  return bits;
}

static inline HlReal hl_from_bits(HlInt bits) {
  HlReal value;
  memcpy(&value, &bits, sizeof value);
  return value;
}

static inline HlReal hl_sign(HlReal value) {
  return hl_pick(value > 0, 1, hl_pick(value < 0, -1, 0));
}
