/* hogline.simulateOdds and its results. */
#include "api.h"
#include "playback.h"

#define ODDS_TYPE "hogline.Odds"

/* Only a tally of each shot's scores is kept. */
typedef struct {
  int count, samples;
  int tallies[][2 * HL_MAX_STONES + 1];
} Odds;

static HlSlip check_error(lua_State *L, Arg options) {
  static Names PARTS = {"speed", "broom", NULL};
  lua_getfield(L, options.index, "error");
  Arg error = arg_at(lua_gettop(L), "options.error");
  check_table(L, error, "{ speed = 0.04, broom = 0.07 }");
  check_keys(L, error, "field", PARTS);
  HlSlip deviation = {.speed = check_number(L, error, "speed", SPEED_RANGE)};
  deviation.broom = check_number(L, error, "broom", (Range){0, HL_WIDEST_BROOM});
  return deviation;
}

static void push_odds(lua_State *L, const HlBatch *batch, const int8_t scores[]) {
  size_t size = sizeof(Odds) + (size_t)batch->shot_count * sizeof((Odds *)NULL)->tallies[0];
  Odds *odds = memset(lua_newuserdatauv(L, size, 0), 0, size);
  odds->count = batch->shot_count;
  odds->samples = batch->slip_count;
  for (int shot = 0; shot < odds->count; shot++)
    for (int sample = 0; sample < odds->samples; sample++)
      odds->tallies[shot][HL_MAX_STONES + *scores++]++;
  luaL_setmetatable(L, ODDS_TYPE);
}

static int simulate_odds(lua_State *L) {
  static Names OPTIONS = {"error", "samples", "seed",    "ice", "threads",
                          "lines", "hog",     "protect", NULL};
  lua_settop(L, 3);
  Arg list = arg_at(2, "shots"), options = arg_at(3, "options");
  check_table(L, options, "{ error = { speed = 0.04, broom = 0.07 } }");
  check_keys(L, options, "option", OPTIONS);
  HlSlip deviation = check_error(L, options);
  int samples = has_field(L, options, "samples")
                    ? check_integer(L, options, "samples", (Range){1, MOST_THROWS})
                    : 100;
  int seed =
      has_field(L, options, "seed") ? check_integer(L, options, "seed", (Range){0, INT32_MAX}) : 1;
  int threads = check_threads(L, options), count = check_list(L, list, MOST_THROWS, NULL);
  if ((double)count * samples > MOST_THROWS)
    fail(L, options, "samples",
         "is too many: %d shots of %d samples are over the limit of %d throws", count, samples,
         MOST_THROWS);

  HlSetup setup;
  push_setup(L, arg_at(1, "stones"), options, &setup);
  HlShot *shots = lua_newuserdatauv(L, (size_t)count * sizeof *shots, 0);
  HlSlip *slips = lua_newuserdatauv(L, (size_t)samples * sizeof *slips, 0);
  int8_t *scores = lua_newuserdatauv(L, (size_t)count * (size_t)samples, 0);
  lua_newtable(L);
  hl_draw_slips(slips, samples, deviation, (uint64_t)seed);
  HlBatch batch = {.setup = &setup,
                   .slips = slips,
                   .shot_count = count,
                   .slip_count = samples,
                   .threads = threads};
  play_list(L, list, batch, shots, scores, lua_gettop(L));
  push_odds(L, &batch, scores);
  return 1;
}

static const int *check_tally(lua_State *L, const Odds *odds) {
  return odds->tallies[check_integer(L, arg_at(2, "the shot's index"), NULL,
                                     (Range){1, odds->count}) -
                       1] +
         HL_MAX_STONES;
}

static int mean(lua_State *L) {
  const Odds *odds = luaL_checkudata(L, 1, ODDS_TYPE);
  const int *tally = check_tally(L, odds);
  double total = 0;
  for (int score = -HL_MAX_STONES; score <= HL_MAX_STONES; score++)
    total += (double)score * tally[score];
  lua_pushnumber(L, total / odds->samples);
  return 1;
}

static int chances(lua_State *L) {
  const Odds *odds = luaL_checkudata(L, 1, ODDS_TYPE);
  const int *tally = check_tally(L, odds);
  lua_newtable(L);
  for (int score = -HL_MAX_STONES; score <= HL_MAX_STONES; score++) {
    if (tally[score] == 0) continue;
    lua_pushnumber(L, (double)tally[score] / odds->samples);
    lua_rawseti(L, -2, score);
  }
  return 1;
}

static int length(lua_State *L) {
  const Odds *odds = luaL_checkudata(L, 1, ODDS_TYPE);
  lua_pushinteger(L, odds->count);
  return 1;
}

void register_odds_type(lua_State *L) {
  static const luaL_Reg methods[] = {{"mean", mean}, {"chances", chances}, {NULL, NULL}};
  push_type(L, ODDS_TYPE, methods);
  lua_pushcfunction(L, length);
  lua_setfield(L, -2, "__len");
  lua_pop(L, 1);
}

const luaL_Reg ODDS_FUNCTIONS[] = {{"simulateOdds", simulate_odds}, {NULL, NULL}};
