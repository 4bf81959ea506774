// Copies values between Lua's stack and JavaScript.

const BOOLEAN = 1;
const NUMBER = 3;
const STRING = 4;
const TABLE = 5;
// Bytes. Most strings fit in this much, and so need no memory of their own.
const SCRATCH = 4096;

const decoder = new TextDecoder();
const encoder = new TextEncoder();

export class Values {
  /** @param {Wasm} wasm */
  constructor(wasm) {
    this.wasm = wasm;
    this.size = wasm._malloc(4);
    this.scratch = wasm._malloc(SCRATCH);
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
   * An encoder is slow to call, and names and paths are nearly always short and ASCII.
   * @param {number} state
   * @param {string} text
   * @returns {void}
   */
  #pushText(state, text) {
    const { wasm, scratch } = this;
    const heap = wasm.HEAPU8;
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      if (code > 127 || i === SCRATCH) return this.push(state, encoder.encode(text));
      heap[scratch + i] = code;
    }
    wasm._lua_pushlstring(state, scratch, text.length);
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
    else if (typeof value === "string") this.#pushText(state, value);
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

  /**
   * The other side of methods.c. The list is a view of memory, which lasts only for the call.
   * @type {(index: number, numbers: number, count: number, list: number, length: number) => void}
   */
  callWith(index, numbers, count, list, length) {
    const heap = this.wasm.HEAPF64;
    /** @type {unknown[]} */
    const given = length < 0 ? [] : [heap.subarray(list / 8, list / 8 + length)];
    for (let i = 0; i < count; i++) {
      const number = heap[numbers / 8 + i];
      given.push(Number.isNaN(number) ? undefined : number);
    }
    this.functions[index](...given);
  }
}
