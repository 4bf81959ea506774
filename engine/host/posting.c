/* Lua tables as SDL's events, for tests that play the game. */
#include "host.h"

static const Range ANYWHERE = {-1e5, 1e5};

static Uint16 posted_modifiers(lua_State *L, Arg table) {
  static Names CHORDS = {"Alt", "Ctrl", NULL};
  static const Uint16 HELD[] = {KMOD_LALT, KMOD_LCTRL};
  bool has_lock = !has_field(L, table, "numLock") || check_boolean(L, table, "numLock");
  Uint16 held = has_field(L, table, "chord") ? HELD[check_choice(L, table, "chord", CHORDS)] : 0;
  return has_lock ? held | KMOD_NUM : held;
}

static SDL_TouchFingerEvent posted_finger(lua_State *L, Arg table, Uint32 type) {
  int width = 1, height = 1;
  SDL_GetRendererOutputSize(check_window(L)->renderer, &width, &height);
  return (SDL_TouchFingerEvent){.type = type,
                                .fingerId =
                                    (SDL_FingerID)optional_number(L, table, "finger", ANYWHERE, 0),
                                .x = (float)(optional_number(L, table, "x", ANYWHERE, 0) / width),
                                .y = (float)(optional_number(L, table, "y", ANYWHERE, 0) / height)};
}

static int post(lua_State *L) {
  enum { KEY, POINTER, MOUSE, WHEEL, PAD, AXIS, TEXT, BLUR, QUIT };
  static Names TYPES = {"key",  "pointer", "mouse", "wheel", "pad",
                        "axis", "text",    "blur",  "quit",  NULL};
  Arg table = arg_at(2, "event");
  double density = pixel_density(check_window(L));
  check_table(L, table, "{ type = \"quit\" }");
  int x = (int)(optional_number(L, table, "x", ANYWHERE, 0) / density),
      y = (int)(optional_number(L, table, "y", ANYWHERE, 0) / density);
  double value = optional_number(L, table, "value", (Range){-1, 1}, 0);
  bool down = has_field(L, table, "down") && check_boolean(L, table, "down");
  bool is_finger = has_field(L, table, "touch");
  lua_getfield(L, table.index, "name");
  const char *name = luaL_optstring(L, -1, "");

  lua_getfield(L, table.index, "place");
  SDL_Scancode place = SDL_GetScancodeFromName(luaL_optstring(L, -1, name));

  SDL_Event event = {.type = SDL_QUIT};
  switch (check_choice(L, table, "type", TYPES)) {
  case KEY:
    event.key = (SDL_KeyboardEvent){.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                    .state = down,
                                    .keysym = {.scancode = place, .sym = SDL_GetKeyFromName(name)}};
    event.key.keysym.mod = posted_modifiers(L, table);
    break;
  case TEXT:
    event.type = SDL_TEXTINPUT;
    SDL_strlcpy(event.text.text, name, sizeof event.text.text);
    break;
  case POINTER:
    event.motion = (SDL_MouseMotionEvent){.type = SDL_MOUSEMOTION, .x = x, .y = y};
    if (is_finger) event.tfinger = posted_finger(L, table, SDL_FINGERMOTION);
    break;
  case MOUSE:
    event.button = (SDL_MouseButtonEvent){
        .type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
        .state = down,
        .button = SDL_strcmp(name, "right") == 0 ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT,
        .x = x,
        .y = y};
    if (is_finger) event.tfinger = posted_finger(L, table, down ? SDL_FINGERDOWN : SDL_FINGERUP);
    break;
  case WHEEL: event.wheel = (SDL_MouseWheelEvent){.type = SDL_MOUSEWHEEL, .y = (int)value}; break;
  case PAD:
    event.cbutton = (SDL_ControllerButtonEvent){
        .type = down ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP,
        .state = down,
        .button = (Uint8)SDL_GameControllerGetButtonFromString(name)};
    break;
  case AXIS:
    event.caxis =
        (SDL_ControllerAxisEvent){.type = SDL_CONTROLLERAXISMOTION,
                                  .axis = (Uint8)SDL_GameControllerGetAxisFromString(name),
                                  .value = (Sint16)(value * FULL_TILT)};
    break;
  case BLUR:
    event.window = (SDL_WindowEvent){.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST};
    break;
  default: break;
  }
  double time = optional_number(L, table, "time", (Range){0, 4e6}, SDL_GetTicks() / 1e3);
  event.common.timestamp = (Uint32)SDL_round(1e3 * time);
  /* SDL_PushEvent would stamp it afresh. */
  SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0);
  return 0;
}

const luaL_Reg POSTING_METHODS[] = {{"post", post}, {NULL, NULL}};
