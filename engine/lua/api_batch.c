/* hogline.simulateMany and its results. */
#include "api.h"
#include "playback.h"

#define RESULTS_TYPE "hogline.Results"

enum { MOST_SHOTS = 10000000, MOST_THREADS = 64 };

/* Only the scores are kept. Where the stones lie is played again when asked for, which gives the
 * same bits and takes a tenth of the memory. The user value keeps the ice and the plans alive. */
typedef struct {
  HlSetup setup;
  int count;
  int8_t *scores;
  HlShot shots[];
} Results;

/* Lua keeps one copy of each short string, so while these are on the stack an address names one. */
typedef struct {
  const void *team, *speed, *broom, *turn, *red, *yellow;
} Words;

static const void *push_word(lua_State *L, const char *word) {
  lua_pushstring(L, word);
  return lua_topointer(L, -1);
}

/* Reading a shot field by field would take longer than playing it. This reads, in one pass, a shot
 * that has just the four usual fields, all valid. For any other it returns false, and may leave
 * more on the stack. */
static bool read_plain_shot(lua_State *L, int table, const Words *words, HlShot *shot) {
  int fields = 0;
  for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1), fields++) {
    const void *key = lua_topointer(L, -2);
    if (key == words->team) {
      const void *team = lua_topointer(L, -1);
      if (team != words->red && team != words->yellow) return false;
      shot->team = team == words->red ? HL_RED : HL_YELLOW;
      continue;
    }
    if (lua_type(L, -1) != LUA_TNUMBER) return false;
    double value = lua_tonumber(L, -1);
    if (key == words->speed && value >= 0 && value <= HL_TOP_SPEED)
      shot->speed = value;
    else if (key == words->broom && fabs(value) <= HL_WIDEST_BROOM)
      shot->broom = value;
    else if (key == words->turn && (fabs(value) == 1 || value == 0))
      shot->turn = (int)value;
    else
      return false;
  }
  return fields == 4;
}

static HlShot read_any_shot(lua_State *L, Arg item, const HlSetup *setup, int kept_alive) {
  HlShot shot = check_shot(L, item, setup->ice, &setup->layout);
  shot.plan = push_plan(L, item);
  if (lua_isfunction(L, -1))
    fail(L, item, "sweep", "must be windows like { { 0, 3.4 } }: a batch takes no function");
  if (!lua_isnil(L, -1)) append(L, kept_alive);
  return shot;
}

static void read_shots(lua_State *L, Arg list, const HlSetup *setup, HlShot shots[], int count,
                       int kept_alive) {
  luaL_checkstack(L, 2 * LUA_MINSTACK, NULL);
  int base = lua_gettop(L), id = hl_next_id(&setup->layout);
  Words words = {push_word(L, "team"), push_word(L, "speed"), push_word(L, "broom"),
                 push_word(L, "turn"), push_word(L, "red"),   push_word(L, "yellow")};
  int item = lua_gettop(L) + 1;
  for (int i = 0; i < count; i++) {
    shots[i] = (HlShot){.id = id};
    /* The first is always read in full, which also checks that there is room to throw. */
    bool plain = lua_geti(L, list.index, i + 1) == LUA_TTABLE && i > 0 &&
                 !lua_getmetatable(L, item) && read_plain_shot(L, item, &words, &shots[i]);
    if (!plain) {
      lua_settop(L, item);
      shots[i] = read_any_shot(L, (Arg){item, list.name, i + 1}, setup, kept_alive);
    }
    lua_settop(L, item - 1);
  }
  lua_settop(L, base);
}

static int simulate_many(lua_State *L) {
  static Names OPTIONS = {"ice", "threads", "lines", "hog", "protect", NULL};
  lua_settop(L, 3);
  Arg shots = arg_at(2, "shots"), options = arg_at(3, "options");
  check_keys(L, options, "option", OPTIONS);
  int threads = has_field(L, options, "threads")
                    ? check_integer(L, options, "threads", (Range){1, MOST_THREADS})
                    : 1;
  int count = check_list(L, shots, MOST_SHOTS, NULL);

  Results *results =
      lua_newuserdatauv(L, sizeof *results + (size_t)count * (sizeof(HlShot) + sizeof(int8_t)), 1);
  results->count = count;
  results->scores = (int8_t *)&results->shots[count];
  lua_newtable(L);
  int kept_alive = lua_gettop(L);
  push_setup(L, arg_at(1, "stones"), options, &results->setup);
  append(L, kept_alive);
  read_shots(L, shots, &results->setup, results->shots, count, kept_alive);
  lua_setiuservalue(L, -2, 1);

  int jammed = hl_score_shots(&results->setup, results->shots, results->scores, count, threads);
  if (jammed >= 0) fail_jammed(L, (Arg){0, "shots", jammed + 1});
  luaL_setmetatable(L, RESULTS_TYPE);
  return 1;
}

static int check_index(lua_State *L, const Results *results) {
  return check_integer(L, arg_at(2, "the shot's index"), NULL, (Range){1, results->count}) - 1;
}

static int score(lua_State *L) {
  const Results *results = luaL_checkudata(L, 1, RESULTS_TYPE);
  lua_pushinteger(L, results->scores[check_index(L, results)]);
  return 1;
}

static int stones(lua_State *L) {
  const Results *results = luaL_checkudata(L, 1, RESULTS_TYPE);
  HlLayout after;
  hl_play_shot(&results->setup, &results->shots[check_index(L, results)], &after);
  push_layout(L, &after);
  return 1;
}

static int length(lua_State *L) {
  const Results *results = luaL_checkudata(L, 1, RESULTS_TYPE);
  lua_pushinteger(L, results->count);
  return 1;
}

void register_results_type(lua_State *L) {
  static const luaL_Reg methods[] = {{"score", score}, {"stones", stones}, {NULL, NULL}};
  push_type(L, RESULTS_TYPE, methods);
  lua_pushcfunction(L, length);
  lua_setfield(L, -2, "__len");
  lua_pop(L, 1);
}

const luaL_Reg BATCH_FUNCTIONS[] = {{"simulateMany", simulate_many}, {NULL, NULL}};
