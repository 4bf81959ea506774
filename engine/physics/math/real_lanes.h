/* What real.h defines, for vectors. Without x86 instructions it is all the compiler's own. */
#pragma once

#if HL_LANES > 2
#include <immintrin.h>
#endif

typedef double HlReal __attribute__((vector_size(HL_LANES * sizeof(double))));
typedef int64_t HlInt __attribute__((vector_size(sizeof(HlReal))));
typedef uint64_t HlUnsigned __attribute__((vector_size(sizeof(HlReal))));
typedef HlInt HlMask; /* all ones or all zeros in each lane */

/* These spread a plain number over the lanes, and leave a vector as it is. */
#define HL_REAL(value) ((value) - (HlReal){0})
#define HL_INT(value) ((value) - (HlInt){0})

#define HL_LANE(lanes, lane) ((lanes)[lane])

#define hl_pick(mask, a, b) lanes_pick(mask, HL_REAL(a), HL_REAL(b))
#define hl_pick_int(mask, a, b) ((HlInt)lanes_pick(mask, (HlReal)HL_INT(a), (HlReal)HL_INT(b)))
#define hl_min(a, b) lanes_min(HL_REAL(a), HL_REAL(b))
#define hl_max(a, b) lanes_max(HL_REAL(a), HL_REAL(b))

static inline HlMask hl_not(HlMask mask) { return ~mask; }
static inline HlReal hl_abs(HlReal value) { return (HlReal)((HlInt)value & INT64_MAX); }

/* Before AVX-512, vectors cannot shift signed 64-bit numbers or multiply any. */
static inline HlInt hl_shift_down(HlInt value, int bits) {
  return (HlInt)((HlUnsigned)value >> bits);
}

static inline HlInt hl_shift_up(HlInt value, int bits) {
  return (HlInt)((HlUnsigned)value << bits);
}

static inline HlInt hl_times(HlInt value, int64_t factor) {
  typedef int32_t Halves __attribute__((vector_size(sizeof(HlInt))));
  return (HlInt)((Halves)value * (int32_t)factor);
}

static inline HlReal lanes_pick(HlMask mask, HlReal a, HlReal b) {
#if HL_LANES == 4
  return _mm256_blendv_pd(b, a, (HlReal)mask);
#else
  return (HlReal)((mask & (HlInt)a) | (~mask & (HlInt)b));
#endif
}

static inline const double *lanes_row(const double *table, int64_t bytes) {
  return (const double *)((const char *)table + bytes);
}

static inline void hl_store_ints(int32_t ints[], HlReal value) {
  typedef int32_t Ints __attribute__((vector_size(sizeof value / 2)));
  Ints converted = __builtin_convertvector(value, Ints);
  memcpy(ints, &converted, sizeof converted);
}

static inline HlInt hl_fetch_short(const uint16_t *table, HlInt index) {
  for (int lane = 0; lane < HL_LANES; lane++) index[lane] = table[index[lane]];
  return index;
}

#if HL_LANES == 8
static inline HlReal lanes_min(HlReal a, HlReal b) { return _mm512_min_pd(a, b); }
static inline HlReal lanes_max(HlReal a, HlReal b) { return _mm512_max_pd(a, b); }
static inline HlReal hl_sqrt(HlReal value) { return _mm512_sqrt_pd(value); }
static inline bool hl_any(HlMask mask) { return _mm512_movepi64_mask((__m512i)mask) != 0; }

static inline unsigned hl_union(HlInt bits) {
  return (unsigned)_mm512_reduce_or_epi64((__m512i)bits);
}

static inline __m512d lanes_two_rows(const double *table, int64_t low, int64_t high) {
  return _mm512_insertf64x4(_mm512_castpd256_pd512(_mm256_loadu_pd(lanes_row(table, low))),
                            _mm256_loadu_pd(lanes_row(table, high)), 1);
}

/* Loading rows and transposing them is quicker than four gathers. */
static inline void hl_fetch_four(const double *table, HlInt bytes, HlReal four[4]) {
  __m512d a = lanes_two_rows(table, bytes[0], bytes[2]),
          b = lanes_two_rows(table, bytes[1], bytes[3]);
  __m512d c = lanes_two_rows(table, bytes[4], bytes[6]),
          d = lanes_two_rows(table, bytes[5], bytes[7]);
  __m512d even[2] = {_mm512_unpacklo_pd(a, b), _mm512_unpacklo_pd(c, d)};
  __m512d odd[2] = {_mm512_unpackhi_pd(a, b), _mm512_unpackhi_pd(c, d)};
  four[0] = _mm512_shuffle_f64x2(even[0], even[1], 0x88);
  four[1] = _mm512_shuffle_f64x2(odd[0], odd[1], 0x88);
  four[2] = _mm512_shuffle_f64x2(even[0], even[1], 0xDD);
  four[3] = _mm512_shuffle_f64x2(odd[0], odd[1], 0xDD);
}

#elif HL_LANES == 4
static inline HlReal lanes_min(HlReal a, HlReal b) { return _mm256_min_pd(a, b); }
static inline HlReal lanes_max(HlReal a, HlReal b) { return _mm256_max_pd(a, b); }
static inline HlReal hl_sqrt(HlReal value) { return _mm256_sqrt_pd(value); }
static inline bool hl_any(HlMask mask) { return _mm256_movemask_pd((HlReal)mask) != 0; }

static inline unsigned hl_union(HlInt bits) {
  return (unsigned)(bits[0] | bits[1] | bits[2] | bits[3]);
}

static inline void hl_fetch_four(const double *table, HlInt bytes, HlReal four[4]) {
  for (int half = 0; half < 4; half += 2) {
    __m256d a =
        _mm256_loadu2_m128d(lanes_row(table, bytes[2]) + half, lanes_row(table, bytes[0]) + half);
    __m256d b =
        _mm256_loadu2_m128d(lanes_row(table, bytes[3]) + half, lanes_row(table, bytes[1]) + half);
    four[half] = _mm256_unpacklo_pd(a, b);
    four[half + 1] = _mm256_unpackhi_pd(a, b);
  }
}

#else
static inline HlReal lanes_min(HlReal a, HlReal b) { return lanes_pick(a < b, a, b); }
static inline HlReal lanes_max(HlReal a, HlReal b) { return lanes_pick(a > b, a, b); }
static inline HlReal hl_sqrt(HlReal value) { return (HlReal){sqrt(value[0]), sqrt(value[1])}; }
static inline bool hl_any(HlMask mask) { return (mask[0] | mask[1]) != 0; }
static inline unsigned hl_union(HlInt bits) { return (unsigned)(bits[0] | bits[1]); }

static inline void hl_fetch_four(const double *table, HlInt bytes, HlReal four[4]) {
  for (int i = 0; i < 4; i++)
    four[i] = (HlReal){lanes_row(table, bytes[0])[i], lanes_row(table, bytes[1])[i]};
}
#endif
