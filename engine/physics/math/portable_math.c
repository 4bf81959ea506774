#include "portable_math.h"

#define LN_2 0.6931471805599453

static const double ONE_OVER[] = {0,        1.0 / 1,  1.0 / 2,  1.0 / 3,  1.0 / 4,
                                  1.0 / 5,  1.0 / 6,  1.0 / 7,  1.0 / 8,  1.0 / 9,
                                  1.0 / 10, 1.0 / 11, 1.0 / 12, 1.0 / 13, 1.0 / 14,
                                  1.0 / 15, 1.0 / 16, 1.0 / 17, 1.0 / 18, 1.0 / 19};

double hl_log(double x) {
  int octave = 0;
  double mantissa = frexp(x, &octave);
  if (mantissa < 0.7071) {
    mantissa *= 2;
    octave--;
  }
  double z = (mantissa - 1) / (mantissa + 1), series = 0;
  for (int k = 19; k >= 1; k -= 2) series = series * (z * z) + ONE_OVER[k];
  return 2 * z * series + octave * LN_2;
}

static double exponential(double x) {
  double octave = floor(x / LN_2 + 0.5), rest = x - octave * LN_2, series = 1;
  for (int k = 13; k >= 1; k--) series = 1 + series * (rest * ONE_OVER[k]);
  return ldexp(series, (int)octave);
}

double hl_pow(double base, double exponent) { return exponential(exponent * hl_log(base)); }
