#include "portable_math.h"

#define LN_2 0.6931471805599453

static double logarithm(double x) {
  int octave = 0;
  double mantissa = frexp(x, &octave);
  if (mantissa < 0.7071) {
    mantissa *= 2;
    octave--;
  }
  double z = (mantissa - 1) / (mantissa + 1), series = 0;
  for (int k = 19; k >= 1; k -= 2) series = series * (z * z) + 1.0 / k;
  return 2 * z * series + octave * LN_2;
}

static double exponential(double x) {
  double octave = floor(x / LN_2 + 0.5), rest = x - octave * LN_2, series = 1;
  for (int k = 13; k >= 1; k--) series = 1 + series * (rest / k);
  return ldexp(series, (int)octave);
}

double hl_pow(double base, double exponent) { return exponential(exponent * logarithm(base)); }
