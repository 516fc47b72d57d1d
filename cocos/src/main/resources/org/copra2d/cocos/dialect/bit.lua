-- LuaJIT's bit library, whose results are signed numbers of 32 bits.

local numeric, tointeger = lua51.numeric, math.tointeger
local MASK, SIGN = 0xFFFFFFFF, 0x80000000

local bit = {}
env.bit, env.package.loaded.bit = bit, bit

local function signed(bits)
  return ((bits & MASK) ~ SIGN) - SIGN
end

-- Returns an argument's lowest 32 bits. Adding 2^52 rounds a fraction to the nearest even number, as LuaJIT does.
local function bitsOf(value, position, name)
  local number = numeric(value, position, name)
  return (tointeger(number) or tointeger(number % 2 ^ 32 + 2 ^ 52) or 0) & MASK
end

function bit.tobit(value) return signed(bitsOf(value, 1, "tobit")) end
function bit.bnot(value) return signed(~bitsOf(value, 1, "bnot")) end
function bit.bswap(value) return (string.unpack("<i4", string.pack(">I4", bitsOf(value, 1, "bswap")))) end

for name, combine in pairs({
  band = function(a, b) return a & b end,
  bor = function(a, b) return a | b end,
  bxor = function(a, b) return a ~ b end,
}) do
  bit[name] = function(first, ...)
    local bits, rest = bitsOf(first, 1, name), { ... }
    for index = 1, select("#", ...) do
      bits = combine(bits, bitsOf(rest[index], index + 1, name))
    end
    return signed(bits)
  end
end

for name, shift in pairs({
  lshift = function(bits, by) return bits << by end,
  rshift = function(bits, by) return bits >> by end,
  arshift = function(bits, by) return signed(bits) // (1 << by) end,
  rol = function(bits, by) return bits << by | bits >> (32 - by) end,
  ror = function(bits, by) return bits >> by | bits << (32 - by) end,
}) do
  bit[name] = function(value, by)
    return signed(shift(bitsOf(value, 1, name), bitsOf(by, 2, name) & 31))
  end
end

-- A negative number of digits asks for capitals.
function bit.tohex(value, digits)
  digits = digits == nil and 8 or signed(bitsOf(digits, 2, "tohex"))
  local all = string.format(digits < 0 and "%08X" or "%08x", bitsOf(value, 1, "tohex"))
  return string.sub(all, 9 - math.min(math.abs(digits), 8))
end
