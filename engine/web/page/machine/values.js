// Copies values between Lua's stack and JavaScript.

const BOOLEAN = 1;
const NUMBER = 3;
const STRING = 4;
const TABLE = 5;

const decoder = new TextDecoder();
const encoder = new TextEncoder();

export class Values {
  /** @param {Wasm} wasm */
  constructor(wasm) {
    this.wasm = wasm;
    this.size = wasm._malloc(4);
    /** @type {Function[]} those that Lua has been given, by the number that it calls them with */
    this.functions = [];
  }

  /**
   * @param {number} state
   * @param {number} index
   */
  #bytes(state, index) {
    const start = this.wasm._lua_tolstring(state, index, this.size);
    return this.wasm.HEAPU8.subarray(start, start + this.wasm.HEAPU32[this.size / 4]);
  }

  /**
   * A table is an array, with any other fields added to it.
   * @param {number} state
   * @param {number} index from the bottom of the stack
   * @returns {any}
   */
  read(state, index) {
    const { wasm } = this;
    const type = wasm._lua_type(state, index);
    if (type === NUMBER) return wasm._lua_tonumberx(state, index, 0);
    if (type === STRING) return decoder.decode(this.#bytes(state, index));
    if (type === BOOLEAN) return wasm._lua_toboolean(state, index) !== 0;
    if (type !== TABLE) return undefined;
    /** @type {any} */
    const table = [];
    const top = wasm._lua_gettop(state);
    wasm._lua_checkstack(state, 2);
    for (wasm._lua_pushnil(state); wasm._lua_next(state, index); wasm._lua_settop(state, top + 1)) {
      const key = this.read(state, top + 1);
      table[typeof key === "number" ? key - 1 : key] =
        key === "bytes" ? this.#bytes(state, top + 2).slice() : this.read(state, top + 2);
    }
    return table;
  }

  /**
   * @param {number} state
   * @param {any} value
   */
  push(state, value) {
    const { wasm } = this;
    wasm._lua_checkstack(state, 3);
    if (value === undefined || value === null) wasm._lua_pushnil(state);
    else if (typeof value === "number") wasm._push_number(state, value);
    else if (typeof value === "boolean") wasm._lua_pushboolean(state, Number(value));
    else if (typeof value === "function")
      wasm._push_function(state, this.functions.push(value) - 1);
    else if (typeof value === "string") this.push(state, encoder.encode(value));
    else if (value instanceof Uint8Array) {
      const start = wasm._malloc(value.length);
      wasm.HEAPU8.set(value, start);
      wasm._lua_pushlstring(state, start, value.length);
      wasm._free(start);
    } else {
      wasm._lua_createtable(state, 0, 0);
      for (const [key, item] of Object.entries(value)) {
        this.push(state, Array.isArray(value) ? Number(key) + 1 : key);
        this.push(state, item);
        wasm._lua_rawset(state, -3);
      }
    }
  }

  /**
   * @param {number} state
   * @param {number} index of the function
   * @returns {number} how many results it has left on the stack
   */
  call(state, index) {
    const given = [];
    for (let i = 1, count = this.wasm._lua_gettop(state); i <= count; i++)
      given.push(this.read(state, i));
    this.push(state, this.functions[index](...given));
    return 1;
  }
}
