/* SDL's events as Lua tables, and the reverse for tests that play the game. */
#include "host.h"

#define FULL_TILT 32767.0

static double pixel_density(const Window *self) {
  int points = 1, pixels = 1;
  SDL_GetWindowSize(self->window, &points, NULL);
  SDL_GetRendererOutputSize(self->renderer, &pixels, NULL);
  return (double)pixels / points;
}

static void set_pointer(lua_State *L, const Window *self, int x, int y, Uint32 mouse) {
  set_boolean(L, "touch", mouse == SDL_TOUCH_MOUSEID);
  set_number(L, "x", x * pixel_density(self));
  set_number(L, "y", y * pixel_density(self));
}

static void set_button(lua_State *L, const char *type, const char *name, Uint8 state) {
  set_string(L, "type", type);
  set_string(L, "name", name);
  set_boolean(L, "down", state == SDL_PRESSED);
}

static const char *mouse_button_name(Uint8 button) {
  if (button == SDL_BUTTON_LEFT) return "left";
  return button == SDL_BUTTON_RIGHT ? "right" : "other";
}

/* A keypad's key is named as the main key that it stands for. SDL takes no notice of Num Lock. */
static const char *key_name(SDL_Keysym key) {
  static const struct {
    SDL_Keycode key;
    const char *locked, *unlocked;
  } KEYPAD[] = {{SDLK_KP_0, "0", "Insert"},      {SDLK_KP_1, "1", "End"},
                {SDLK_KP_2, "2", "Down"},        {SDLK_KP_3, "3", "PageDown"},
                {SDLK_KP_4, "4", "Left"},        {SDLK_KP_5, "5", "Clear"},
                {SDLK_KP_6, "6", "Right"},       {SDLK_KP_7, "7", "Home"},
                {SDLK_KP_8, "8", "Up"},          {SDLK_KP_9, "9", "PageUp"},
                {SDLK_KP_PERIOD, ".", "Delete"}, {SDLK_KP_ENTER, "Return", "Return"}};
  bool has_shift = key.mod & KMOD_SHIFT;
  bool has_lock = key.mod & KMOD_NUM;
  for (size_t i = 0; i < SDL_arraysize(KEYPAD); i++)
    if (KEYPAD[i].key == key.sym)
      return has_lock != has_shift ? KEYPAD[i].locked : KEYPAD[i].unlocked;
  return SDL_GetKeyName(key.sym);
}

static void set_chord(lua_State *L, Uint16 modifiers) {
  if (modifiers & (KMOD_CTRL | KMOD_GUI))
    set_string(L, "chord", "Ctrl");
  else if (modifiers & KMOD_ALT)
    set_string(L, "chord", "Alt");
}

/* Fills the table on top of the stack. Returns false for an event that scripts have no use for. */
static bool describe_event(lua_State *L, const Window *self, const SDL_Event *event) {
  switch (event->type) {
  case SDL_QUIT: set_string(L, "type", "quit"); return true;
  case SDL_WINDOWEVENT:
    set_string(L, "type", event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ? "blur" : "expose");
    return true;
  case SDL_KEYDOWN:
  case SDL_KEYUP:
    set_button(L, "key", key_name(event->key.keysym), event->key.state);
    set_chord(L, event->key.keysym.mod);
    set_string(L, "place", SDL_GetScancodeName(event->key.keysym.scancode));
    set_boolean(L, "repeated", event->key.repeat);
    return true;
  case SDL_KEYMAPCHANGED: set_string(L, "type", "layout"); return true;
  case SDL_TEXTINPUT:
    set_string(L, "type", "text");
    set_string(L, "name", event->text.text);
    return true;
  case SDL_MOUSEMOTION:
    set_string(L, "type", "pointer");
    set_pointer(L, self, event->motion.x, event->motion.y, event->motion.which);
    return true;
  case SDL_MOUSEBUTTONDOWN:
  case SDL_MOUSEBUTTONUP:
    set_button(L, "mouse", mouse_button_name(event->button.button), event->button.state);
    set_pointer(L, self, event->button.x, event->button.y, event->button.which);
    return true;
  case SDL_MOUSEWHEEL:
    set_string(L, "type", "wheel");
    set_number(L, "value", event->wheel.y);
    return true;
  case SDL_CONTROLLERBUTTONDOWN:
  case SDL_CONTROLLERBUTTONUP:
    set_button(L, "pad", SDL_GameControllerGetStringForButton(event->cbutton.button),
               event->cbutton.state);
    return true;
  case SDL_CONTROLLERAXISMOTION:
    set_string(L, "type", "axis");
    set_string(L, "name", SDL_GameControllerGetStringForAxis(event->caxis.axis));
    set_number(L, "value", event->caxis.value / FULL_TILT);
    return true;
  default: return false;
  }
}

/* An unplugged pad sends no releases, so it is reported like a loss of focus. */
static void follow_pads(SDL_Event *event) {
  if (event->type == SDL_CONTROLLERDEVICEADDED) SDL_GameControllerOpen(event->cdevice.which);
  if (event->type != SDL_CONTROLLERDEVICEREMOVED) return;
  SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
  event->window = (SDL_WindowEvent){.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST};
}

static int events(lua_State *L) {
  const Window *self = check_window(L);
  int milliseconds = (int)(1000 * check_number(L, arg_at(2, "wait"), NULL, (Range){0, 60}));
  lua_settop(L, 2);
  lua_newtable(L);
  SDL_Event event;
  if (milliseconds > 0) SDL_WaitEventTimeout(NULL, milliseconds);
  SDL_PumpEvents();
  while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
    follow_pads(&event);
    lua_newtable(L);
    if (describe_event(L, self, &event)) append(L, 3);
    lua_settop(L, 3);
  }
  return 1;
}

static Uint16 posted_modifiers(lua_State *L, Arg table) {
  static Names CHORDS = {"Alt", "Ctrl", NULL};
  static const Uint16 HELD[] = {KMOD_LALT, KMOD_LCTRL};
  bool has_lock = !has_field(L, table, "numLock") || check_boolean(L, table, "numLock");
  Uint16 held = has_field(L, table, "chord") ? HELD[check_choice(L, table, "chord", CHORDS)] : 0;
  return has_lock ? held | KMOD_NUM : held;
}

static int post(lua_State *L) {
  enum { KEY, POINTER, MOUSE, WHEEL, PAD, AXIS, TEXT, BLUR, QUIT };
  static Names TYPES = {"key",  "pointer", "mouse", "wheel", "pad",
                        "axis", "text",    "blur",  "quit",  NULL};
  Arg table = arg_at(2, "event");
  double density = pixel_density(check_window(L));
  check_table(L, table, "{ type = \"quit\" }");
  const Range any = {-1e5, 1e5};
  int x = (int)(optional_number(L, table, "x", any, 0) / density),
      y = (int)(optional_number(L, table, "y", any, 0) / density);
  double value = optional_number(L, table, "value", (Range){-1, 1}, 0);
  bool down = has_field(L, table, "down") && check_boolean(L, table, "down");
  Uint32 mouse = has_field(L, table, "touch") ? SDL_TOUCH_MOUSEID : 0;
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
    event.motion = (SDL_MouseMotionEvent){.type = SDL_MOUSEMOTION, .which = mouse, .x = x, .y = y};
    break;
  case MOUSE:
    event.button = (SDL_MouseButtonEvent){
        .type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
        .state = down,
        .which = mouse,
        .button = SDL_strcmp(name, "right") == 0 ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT,
        .x = x,
        .y = y};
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
  SDL_PushEvent(&event);
  return 0;
}

/* Left on, an input method would pop up over the game whenever a key was held. */
static int set_typing(lua_State *L) {
  check_window(L);
  bool typing = lua_toboolean(L, 2);
  if (typing != (bool)SDL_IsTextInputActive()) (typing ? SDL_StartTextInput : SDL_StopTextInput)();
  return 0;
}

static int layout(lua_State *L) {
  lua_newtable(L);
  for (SDL_Scancode place = SDL_SCANCODE_A; place <= SDL_SCANCODE_SLASH; place++) {
    bool prints = place <= SDL_SCANCODE_0 || place >= SDL_SCANCODE_MINUS;
    const char *printed = SDL_GetKeyName(SDL_GetKeyFromScancode(place));
    if (prints && *printed) set_string(L, SDL_GetScancodeName(place), printed);
  }
  return 1;
}

const luaL_Reg INPUT_METHODS[] = {{"layout", layout},
                                  {"setTyping", set_typing},
                                  {"events", events},
                                  {"post", post},
                                  {NULL, NULL}};
