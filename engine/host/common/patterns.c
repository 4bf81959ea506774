/* Nothing can stop Lua's pattern matcher, and how long it will take cannot be told from a pattern's
 * looks. So a search is rehearsed here first, by the same steps, but where the thread's hook can
 * end it. If the rehearsal finishes, the real search takes about as long. Lua's own matcher still
 * gives every result, and every complaint about a pattern. */
#include <ctype.h>
#include <string.h>

#include "common.h"

/* The first two are Lua's own limits, past which it raises an error. */
enum { MOST_CAPTURES = 32, DEEPEST = 200, STEPS_BETWEEN_HOOKS = 1 << 16 };

typedef const unsigned char *Place;

typedef struct {
  Place start, end; /* `end` is NULL while it is open */
  bool is_position;
} Capture;

typedef struct {
  lua_State *L;
  Place text, text_end, pattern_end;
  Capture captures[MOST_CAPTURES];
  int capture_count, depth;
  size_t steps;
  bool is_refused; /* Lua's matcher will raise an error on getting this far */
} Search;

static void spend(Search *search, size_t steps) {
  search->steps += steps;
  if (search->steps < STEPS_BETWEEN_HOOKS) return;
  search->steps = 0;
  let_hook_run(search->L);
}

/* It passes for a match, so that nothing else is tried. */
static Place refuse(Search *search) {
  search->is_refused = true;
  return search->text_end;
}

static int is_zero(int byte) { return byte == 0; }

/* `letter` is what follows a percent sign. */
static bool escape_accepts(int letter, int byte) {
  static int (*const CLASSES[256])(int) = {
      ['a'] = isalpha, ['c'] = iscntrl,  ['d'] = isdigit, ['g'] = isgraph,
      ['l'] = islower, ['p'] = ispunct,  ['s'] = isspace, ['u'] = isupper,
      ['w'] = isalnum, ['x'] = isxdigit, ['z'] = is_zero};
  int (*in_class)(int) = CLASSES[tolower(letter)];
  if (!in_class) return byte == letter;
  return (in_class(byte) != 0) == (islower(letter) != 0);
}

/* An item stands for one byte: a letter, a dot, an escape or a set. */
typedef struct {
  Place start, end; /* `end` is NULL if the pattern stops short */
} Item;

static Item read_item(Search *search, Place start) {
  Place next = start + (*start == '%' ? 2 : 1);
  if (*start == '[') {
    if (*next == '^') next++;
    /* A set's first member may be a bracket. */
    do next += next < search->pattern_end && *next == '%' ? 2 : 1;
    while (next < search->pattern_end && *next != ']');
    next++;
  }
  spend(search, (size_t)(next - start));
  return (Item){start, next <= search->pattern_end ? next : NULL};
}

static bool set_accepts(Item set, int byte) {
  bool is_negated = set.start[1] == '^', is_listed = false;
  Place member = set.start + (is_negated ? 2 : 1), bracket = set.end - 1;
  while (member < bracket && !is_listed) {
    if (*member == '%') {
      is_listed = escape_accepts(member[1], byte);
      member += 2;
    } else if (member + 2 < bracket && member[1] == '-') {
      is_listed = byte >= member[0] && byte <= member[2];
      member += 3;
    } else {
      is_listed = byte == *member++;
    }
  }
  return is_listed != is_negated;
}

static bool accepts(Search *search, Item item, Place at) {
  spend(search, (size_t)(item.end - item.start));
  if (at == search->text_end) return false;
  if (*item.start == '[') return set_accepts(item, *at);
  if (*item.start == '%') return escape_accepts(item.start[1], *at);
  return *item.start == '.' || *item.start == *at;
}

/* NOLINTBEGIN(misc-no-recursion): `branch` stops it at DEEPEST. */
static Place follow(Search *search, Place at, Place pattern);

/* Tries one way on, from which the search may have to come back. */
static Place branch(Search *search, Place at, Place pattern) {
  if (search->depth == DEEPEST) return refuse(search);
  spend(search, 1);
  search->depth++;
  Place end = follow(search, at, pattern);
  search->depth--;
  return end;
}

static Place open_capture(Search *search, Place at, Place rest) {
  if (search->capture_count == MOST_CAPTURES) return refuse(search);
  bool is_position = *rest == ')';
  search->captures[search->capture_count++] = (Capture){at, is_position ? at : NULL, is_position};
  Place end = branch(search, at, is_position ? rest + 1 : rest);
  search->capture_count--;
  return end;
}

static Place close_capture(Search *search, Place at, Place rest) {
  int open = search->capture_count - 1;
  while (open >= 0 && search->captures[open].end) open--;
  if (open < 0) return refuse(search);
  search->captures[open].end = at;
  Place end = branch(search, at, rest);
  search->captures[open].end = NULL;
  return end;
}

/* %1 */
static Place pass_copy(Search *search, Place at, int index) {
  if (index < 0 || index >= search->capture_count || !search->captures[index].end)
    return refuse(search);
  Capture capture = search->captures[index];
  size_t length = (size_t)(capture.end - capture.start);
  if (capture.is_position || length > (size_t)(search->text_end - at)) return NULL;
  spend(search, length);
  return memcmp(capture.start, at, length) == 0 ? at + length : NULL;
}

/* %b() */
static Place pass_brackets(Search *search, Place at, Place pair) {
  if (pair + 2 > search->pattern_end) return refuse(search);
  if (at == search->text_end || *at != pair[0]) return NULL;
  for (size_t open = 1; ++at < search->text_end; spend(search, 1)) {
    if (*at == pair[1])
      open--;
    else if (*at == pair[0])
      open++;
    if (open == 0) return at + 1;
  }
  return NULL;
}

/* %f[set]. Lua ends every string with a zero, which may be read. */
static Place pass_frontier(Search *search, Place at, Item set) {
  if (*set.start != '[' || !set.end) return refuse(search);
  return !set_accepts(set, at == search->text ? 0 : at[-1]) && set_accepts(set, *at) ? at : NULL;
}

/* The item, which accepts the byte at `at`, is followed by one of * + - */
static Place repeat(Search *search, Place at, Item item) {
  Place rest = item.end + 1, end = NULL;
  if (*item.end == '-') {
    while (!(end = branch(search, at, rest)) && accepts(search, item, at)) at++;
    return end;
  }
  Place shortest = *item.end == '+' ? at + 1 : at;
  while (accepts(search, item, at)) at++;
  while (!(end = branch(search, at, rest)) && at > shortest) at--;
  return end;
}

static bool is_special(Item item) {
  int escaped = *item.start == '%' ? item.start[1] : 0;
  return escaped == 'b' || escaped == 'f' || isdigit(escaped);
}

/* Goes past %b(), %f[set] or %1, in the text and in the pattern. */
static Place pass_special(Search *search, Place at, Item item, Place *pattern) {
  if (item.start[1] == 'b') {
    at = pass_brackets(search, at, item.end);
    if (!search->is_refused) *pattern += 2;
    return at;
  }
  if (item.start[1] != 'f') return pass_copy(search, at, item.start[1] - '1');
  Item set = read_item(search, item.end);
  if (set.end) *pattern = set.end;
  return pass_frontier(search, at, set);
}

static bool is_one_of(Place mark, const char *marks) { return *mark && strchr(marks, *mark); }

/* Returns where a match of the rest of the pattern ends, or NULL if there is none. */
static Place follow(Search *search, Place at, Place pattern) {
  while (at && pattern < search->pattern_end && !search->is_refused) {
    if (*pattern == '(') return open_capture(search, at, pattern + 1);
    if (*pattern == ')') return close_capture(search, at, pattern + 1);
    if (*pattern == '$' && pattern + 1 == search->pattern_end) break;
    Item item = read_item(search, pattern);
    if (!item.end) return refuse(search);
    pattern = item.end;
    if (is_special(item)) {
      at = pass_special(search, at, item, &pattern);
    } else if (!accepts(search, item, at)) {
      if (!is_one_of(pattern++, "*-?")) return NULL;
    } else if (is_one_of(pattern, "*+-")) {
      return repeat(search, at, item);
    } else if (*pattern == '?') {
      Place end = branch(search, at + 1, ++pattern);
      if (end) return end;
    } else {
      at++;
    }
  }
  /* All that can be left of the pattern is its $. */
  return pattern < search->pattern_end && at != search->text_end ? NULL : at;
}
/* NOLINTEND(misc-no-recursion) */

/* rehearse(text, pattern, from, mostMatches, stepsForEach) returns how many matches there are. */
int rehearse_search(lua_State *L) {
  size_t length = 0, pattern_length = 0;
  Place text = (Place)luaL_checklstring(L, 1, &length);
  Place pattern = (Place)luaL_checklstring(L, 2, &pattern_length);
  lua_Integer from = luaL_checkinteger(L, 3), most = luaL_checkinteger(L, 4), matches = 0;
  size_t steps_for_each = (size_t)luaL_checkinteger(L, 5);
  Search search = {L, text, text + length, .pattern_end = pattern + pattern_length};
  bool is_anchored = *pattern == '^';
  if (from < 0) from += (lua_Integer)length + 1;
  Place last_end = NULL;
  for (lua_Integer offset = from > 0 ? from - 1 : 0;
       offset <= (lua_Integer)length && matches < most;) {
    Place end = branch(&search, text + offset, is_anchored ? pattern + 1 : pattern);
    if (search.is_refused) break;
    /* An empty match does not count where the last one ended. */
    if (end && end != last_end) {
      matches++;
      spend(&search, steps_for_each);
      last_end = end;
      offset = end - text;
    } else {
      offset++;
    }
    if (is_anchored) break;
  }
  lua_pushinteger(L, matches);
  return 1;
}
