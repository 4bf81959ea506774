/* What the calls that play many shots have in common. */
#include "playback.h"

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

void read_shots(lua_State *L, Arg list, const HlSetup *setup, HlShot shots[], int count,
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

int check_threads(lua_State *L, Arg options) {
  const Range allowed = {1, 64};
  return has_field(L, options, "threads") ? check_integer(L, options, "threads", allowed) : 1;
}

void score_batch(lua_State *L, const HlBatch *batch, int8_t scores[]) {
  int jammed = hl_score_batch(batch, scores);
  if (jammed >= 0) fail_jammed(L, (Arg){0, "shots", jammed + 1});
}
