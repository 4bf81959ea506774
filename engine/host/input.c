/* SDL's events as Lua tables. */
#include "host.h"

/* Seconds between the reports of the slowest usual mouse. */
#define LONGEST_MOVE_STEP 0.008

static void set_pointer(lua_State *L, const Window *self, int x, int y) {
  set_number(L, "x", x * pixel_density(self));
  set_number(L, "y", y * pixel_density(self));
}

/* Returns false for a finger on a trackpad, which is already moving the mouse. */
static bool set_finger(lua_State *L, const Window *self, const SDL_TouchFingerEvent *finger) {
  int width = 0, height = 0;
  SDL_GetRendererOutputSize(self->renderer, &width, &height);
  set_boolean(L, "touch", true);
  set_number(L, "finger", (double)finger->fingerId);
  set_number(L, "x", (double)finger->x * width);
  set_number(L, "y", (double)finger->y * height);
  return SDL_GetTouchDeviceType(finger->touchId) <= SDL_TOUCH_DEVICE_DIRECT;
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
    set_pointer(L, self, event->motion.x, event->motion.y);
    return true;
  case SDL_MOUSEBUTTONDOWN:
  case SDL_MOUSEBUTTONUP:
    set_button(L, "mouse", mouse_button_name(event->button.button), event->button.state);
    set_pointer(L, self, event->button.x, event->button.y);
    return true;
  case SDL_FINGERMOTION:
    set_string(L, "type", "pointer");
    return set_finger(L, self, &event->tfinger);
  case SDL_FINGERDOWN:
  case SDL_FINGERUP:
    set_button(L, "mouse", "left", event->type == SDL_FINGERDOWN);
    return set_finger(L, self, &event->tfinger);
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

static int count_waiting(Uint32 type) { return SDL_PeepEvents(NULL, 0, SDL_PEEKEVENT, type, type); }

/* SDL stamps an event when it is fetched, so all of a frame's have one time. But a pointer reports
 * at a steady rate, so its moves can be spaced out again. Returns the time before the first. */
static double space_moves(Window *self, double now) {
  int moves = count_waiting(SDL_MOUSEMOTION) + count_waiting(SDL_FINGERMOTION);
  double from = self->looked, earlier_step = self->move_step;
  self->looked = now;
  self->move_step = moves > 0 ? (now - from) / moves : 0;
  if (earlier_step == 0) {
    /* It set off at some time in the frame. */
    self->move_step = SDL_min(self->move_step, LONGEST_MOVE_STEP);
    return now - moves * self->move_step;
  }
  /* It may have stopped before a long frame was over. */
  if (self->move_step > 2 * SDL_max(earlier_step, LONGEST_MOVE_STEP))
    self->move_step = earlier_step;
  return moves > 0 ? from : now;
}

/* One that was posted belongs to no window. */
static bool is_from_pointer(const SDL_Event *event) {
  if (event->type >= SDL_FINGERDOWN && event->type <= SDL_FINGERMOTION)
    return event->tfinger.windowID != 0;
  if (event->type == SDL_MOUSEMOTION) return event->motion.windowID != 0;
  bool is_button = event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;
  return is_button && event->button.windowID != 0;
}

static int events(lua_State *L) {
  Window *self = check_window(L);
  int milliseconds = (int)(1000 * check_number(L, arg_at(2, "wait"), NULL, (Range){0, 60}));
  lua_settop(L, 2);
  lua_newtable(L);
  SDL_Event event;
  if (milliseconds > 0) SDL_WaitEventTimeout(NULL, milliseconds);
  SDL_PumpEvents();
  double now = SDL_GetTicks() / 1e3;
  double pointer_time = space_moves(self, now);
  while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
    if (event.type == SDL_MOUSEMOTION || event.type == SDL_FINGERMOTION)
      pointer_time += self->move_step;
    lua_newtable(L);
    set_number(L, "time", is_from_pointer(&event) ? pointer_time : event.common.timestamp / 1e3);
    follow_pads(&event);
    if (describe_event(L, self, &event)) append(L, 3);
    lua_settop(L, 3);
  }
  lua_pushnumber(L, now);
  return 2;
}

/* Left on, an input method would pop up over the game whenever a key was held. */
static int set_typing(lua_State *L) {
  check_window(L);
  bool typing = lua_toboolean(L, 2);
  if (typing != (bool)SDL_IsTextInputActive()) (typing ? SDL_StartTextInput : SDL_StopTextInput)();
  return 0;
}

static int buzz(lua_State *L) {
  double seconds = check_number(L, arg_at(2, "seconds"), NULL, (Range){0, 5});
  for (int i = 0; i < SDL_NumJoysticks(); i++) {
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(i));
    if (pad) SDL_GameControllerRumble(pad, 0x8000, 0x8000, (Uint32)(1000 * seconds));
  }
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
                                  {"buzz", buzz},
                                  {NULL, NULL}};
