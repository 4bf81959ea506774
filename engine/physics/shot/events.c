/* The event loop. Whatever falls at one instant is taken in a fixed order: meetings, the ends of
 * legs, the budget, the plan, and last of all the brooms. Brooms that a player puts down between
 * two frames take that same last place, so a shot replays from its sweep times to the bit. */
#include "contact.h"
#include "physics/judge/count.h"
#include "sheet.h"

/* A fudge. By the law every contact lets a stone turn curlMaxTurn again, and on wildly curly ice
 * two stones can curl into each other millions of times. No shot on a preset comes near this. */
enum { CONTACTS_THAT_RENEW_TURN = 1000 };

static HlEvent event_at(const HlSheet *sheet, HlEventType type, int stone) {
  HlVec position = hl_position_at(&sheet->legs[stone], sheet->ice, sheet->now);
  return (HlEvent){.type = type, .time = sheet->now, .position = position, .stone = stone};
}

static HlEvent take_off(HlSheet *sheet, int stone, HlRemoval reason) {
  hl_sheet_remove(sheet, stone);
  HlEvent event = event_at(sheet, HL_REMOVED, stone);
  event.reason = reason;
  return event;
}

static bool strikes(const HlMotion *a, const HlMotion *b) {
  double drift = hl_dot(hl_add(hl_velocity(a), hl_velocity(b)), hl_sub(b->position, a->position));
  return drift != 0 ? drift > 0 : hl_precedes(a->position, b->position);
}

static void renew_turn(const HlSheet *sheet, HlMotion *motion) {
  if (sheet->contacts < CONTACTS_THAT_RENEW_TURN)
    motion->turn_left = sheet->ice->knobs.curl_max_turn;
  else if (motion->speed == 0)
    motion->turn_left = 0;
}

static void collide(HlSheet *sheet, int first, HlMotion *a, int second, HlMotion *b) {
  HlSet pair = hl_only(first) | hl_only(second);
  renew_turn(sheet, a);
  renew_turn(sheet, b);
  hl_collide(&sheet->ice->knobs, a, b);
  hl_sheet_relaunch(sheet, first, a);
  hl_sheet_relaunch(sheet, second, b);
  sheet->touched |= pair;
  sheet->jammed = ++sheet->contacts > HL_MOST_CONTACTS;
}

static HlEvent hit(HlSheet *sheet, HlWatch meeting) {
  HlMotion a = hl_sheet_motion(sheet, meeting.stone),
           b = hl_sheet_motion(sheet, hl_obstacle(&meeting));
  bool a_strikes = strikes(&a, &b);
  HlEvent event = {.type = HL_HIT,
                   .time = sheet->now,
                   .position = hl_scale(hl_add(a.position, b.position), 0.5),
                   .stone = a_strikes ? meeting.stone : hl_obstacle(&meeting),
                   .other = a_strikes ? hl_obstacle(&meeting) : meeting.stone,
                   .force = meeting.search.closing};
  collide(sheet, meeting.stone, &a, hl_obstacle(&meeting), &b);
  hl_sheet_rewatch(sheet, hl_only(meeting.stone) | hl_only(hl_obstacle(&meeting)));
  return event;
}

static HlEvent meet(HlSheet *sheet, HlWatch meeting) {
  if (hl_obstacle(&meeting) < HOGLINE_MAX_STONES) return hit(sheet, meeting);
  sheet->foul |= (sheet->protected_stones & hl_only(meeting.stone)) != 0;
  return take_off(sheet, meeting.stone,
                  hl_obstacle(&meeting) == HL_BACK ? HL_OUT_BACK : HL_OUT_SIDE);
}

static void carry_on(HlSheet *sheet, HlSet stones) {
  HL_EACH (stone, stones) {
    HlMotion motion = hl_sheet_motion(sheet, stone);
    hl_sheet_relaunch(sheet, stone, &motion);
  }
  hl_sheet_rewatch(sheet, stones);
}

static HlSet brooms_to_move(const HlSheet *sheet) {
  return (hl_brooms_wanted(&sheet->brooms, hl_only(sheet->shooter)) & sheet->moving) ^
         sheet->brooms.down;
}

static HlEvent move_brooms(HlSheet *sheet, int stone) {
  sheet->brooms.down ^= hl_only(stone);
  if (!sheet->brooms.down) sheet->brooms.check_time = INFINITY;
  if (sheet->legs[stone].moving) carry_on(sheet, hl_only(stone));
  return event_at(sheet, sheet->brooms.down & hl_only(stone) ? HL_BROOMS_DOWN : HL_BROOMS_UP,
                  stone);
}

static bool is_hogged(const HlSheet *sheet) {
  bool saved = !sheet->rules.strict_hog && (sheet->touched & hl_only(sheet->shooter));
  return sheet->rules.lines && sheet->delivered && !saved &&
         hl_short_of_hog_line(sheet->legs[sheet->shooter].from.position);
}

/* Stones that the caller took off stay off: only those that were hit come back. */
static void put_back(HlSheet *sheet) {
  HlSet moved = sheet->touched & ~hl_only(sheet->shooter);
  HL_EACH (stone, moved) {
    HlMotion resting = {.position = sheet->start.stones[stone].position, .heading = {1, 0}};
    hl_leg_hold(&sheet->legs[stone], &resting, sheet->now);
    sheet->handles[stone] = 0;
  }
  sheet->in_play |= moved;
}

/* Ends the shot, once nothing moves. Returns true if that removed the shooter. */
static bool judge(HlSheet *sheet, HlEvent *event) {
  sheet->settled = true;
  HL_EACH (stone, sheet->no_tick & sheet->touched & sheet->in_play) {
    sheet->foul |= !hl_is_centre_guard(sheet->legs[stone].from.position);
  }
  if (sheet->foul) put_back(sheet);
  if (!(sheet->in_play & hl_only(sheet->shooter))) return false;
  sheet->hogged = !sheet->foul && is_hogged(sheet);
  if (!sheet->foul && !sheet->hogged) return false;
  *event = take_off(sheet, sheet->shooter, sheet->foul ? HL_OUT_FOUL : HL_OUT_HOG);
  return true;
}

/* What the clock alone brings next. */
typedef struct {
  double time;
  HlSet legs_ending;
} Due;

static Due next_due(const HlSheet *sheet) {
  if (!sheet->moving) return (Due){sheet->now, 0};
  double edge = hl_brooms_next_edge(&sheet->brooms, &sheet->legs[sheet->shooter], sheet->ice);
  Due next = {hl_min(sheet->brooms.check_time, hl_max(edge, sheet->now)), 0};
  HL_EACH (stone, sheet->moving) {
    double end = sheet->legs[stone].end;
    if (end < next.time) next = (Due){end, 0};
    if (end == next.time) next.legs_ending |= hl_only(stone);
  }
  return next;
}

static void take_due(HlSheet *sheet, Due due) {
  if (due.legs_ending)
    carry_on(sheet, due.legs_ending);
  else if (sheet->brooms.check_time <= sheet->now)
    hl_brooms_check(&sheet->brooms, sheet->legs, sheet->ice, sheet->now);
  else
    sheet->brooms.edges_passed++;
}

/* At one instant a contact comes before a line. */
static const HlWatch *next_meeting(HlSheet *sheet, double horizon) {
  HlScene scene = hl_sheet_scene(sheet);
  const HlWatch *contact = hl_next_contact(&sheet->watches, &scene, horizon);
  const HlWatch *exit =
      hl_next_exit(&sheet->watches, &scene, contact ? contact->search.time : horizon);
  return exit && !(contact && contact->search.time == exit->search.time) ? exit : contact;
}

bool hl_sheet_advance(HlSheet *sheet, double until, HlEvent *event) {
  while (!sheet->settled && !sheet->jammed) {
    Due due = next_due(sheet);
    double next = hl_min(due.time, until);
    HlSet to_move = brooms_to_move(sheet);
    bool brooms_next = to_move && (next > sheet->now || !sheet->moving);
    const HlWatch *meeting = next_meeting(sheet, brooms_next ? sheet->now : next);
    if (meeting) {
      sheet->now = meeting->search.time;
      *event = meet(sheet, *meeting);
      return true;
    }
    if (brooms_next) {
      *event = move_brooms(sheet, hl_first(to_move));
      return true;
    }
    if (!sheet->moving) return judge(sheet, event);
    sheet->now = next;
    if (due.time > until) break;
    take_due(sheet, due);
  }
  return false;
}

void hl_sheet_finish(HlSheet *sheet) {
  HlEvent unused;
  while (hl_sheet_advance(sheet, INFINITY, &unused)) {
  }
}
