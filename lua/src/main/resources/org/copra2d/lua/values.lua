-- Points, sizes, rectangles and colours, which are plain tables.

local cc = env.cc

-- Declares cc.<name>, whose arguments each have the fields of one letter's kind, or are numbers.
local KINDS = { p = { "cc.p", "x", "y" }, r = { "cc.rect", "x", "y", "width", "height" } }

local function helper(name, kinds, body)
  local fullName, expected = "cc." .. name, {}
  for letter in string.gmatch(kinds, ".") do
    expected[#expected + 1] = KINDS[letter] or { "number" }
  end
  cc[name] = function(...)
    for position = 1, #expected do
      local kind, value = expected[position], select(position, ...)
      local fits = type(value) == (kind[2] and "table" or "number")
      if not fits then
        check(false, value, kind[1], position, fullName)
      end
      for field = 2, #kind do
        if type(value[kind[field]]) ~= "number" then
          local shown = not recordOf(value) and "a table with no number '" .. kind[field] .. "'"
          check(false, value, kind[1], position, fullName, shown)
        end
      end
    end
    return body(...)
  end
end

function cc.p(x, y)
  if type(x) == "number" and type(y) == "number" then
    return { x = x, y = y }
  elseif type(x) == "table" and y == nil then
    return { x = x.x, y = x.y }
  end
  checkType(x, "number", 1, "cc.p")
  checkType(y, "number", 2, "cc.p")
end

local p = cc.p

local function length(x, y)
  return math.sqrt(x * x + y * y)
end

local function rect(x, y, width, height)
  return { x = x, y = y, width = width, height = height }
end

helper("size", "nn", function(width, height) return { width = width, height = height } end)
helper("rect", "nnnn", rect)
helper("c3b", "nnn", function(r, g, b) return { r = r, g = g, b = b } end)
for _, name in ipairs({ "c4b", "c4f" }) do
  helper(name, "nnnn", function(r, g, b, a) return { r = r, g = g, b = b, a = a } end)
end

helper("pAdd", "pp", function(a, b) return p(a.x + b.x, a.y + b.y) end)
helper("pSub", "pp", function(a, b) return p(a.x - b.x, a.y - b.y) end)
helper("pMul", "pn", function(a, factor) return p(a.x * factor, a.y * factor) end)
helper("pMidpoint", "pp", function(a, b) return p((a.x + b.x) / 2, (a.y + b.y) / 2) end)
helper("pLerp", "ppn", function(a, b, t) return p(a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t) end)
helper("pDot", "pp", function(a, b) return a.x * b.x + a.y * b.y end)
helper("pCross", "pp", function(a, b) return a.x * b.y - a.y * b.x end)
helper("pGetLength", "p", function(a) return length(a.x, a.y) end)
helper("pGetDistance", "pp", function(a, b) return length(a.x - b.x, a.y - b.y) end)
helper("pForAngle", "n", function(radians) return p(math.cos(radians), math.sin(radians)) end)
helper("pToAngleSelf", "p", function(a) return math.atan(a.y, a.x) end)
helper("pGetAngle", "pp", function(a, b) return math.atan(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y) end)
helper("pRotateByAngle", "ppn", function(a, pivot, radians)
  local x, y, cos, sin = a.x - pivot.x, a.y - pivot.y, math.cos(radians), math.sin(radians)
  return p(pivot.x + x * cos - y * sin, pivot.y + x * sin + y * cos)
end)
helper("pNormalize", "p", function(a)
  local size = length(a.x, a.y)
  return size == 0 and p(1, 0) or p(a.x / size, a.y / size)
end)
helper("clampf", "nnn", function(value, a, b) return math.max(math.min(a, b), math.min(math.max(a, b), value)) end)

for name, share in pairs({ Min = 0, Mid = 0.5, Max = 1 }) do
  helper("rectGet" .. name .. "X", "r", function(r) return r.x + r.width * share end)
  helper("rectGet" .. name .. "Y", "r", function(r) return r.y + r.height * share end)
end
helper("rectContainsPoint", "rp", function(r, a)
  return r.x <= a.x and a.x <= r.x + r.width and r.y <= a.y and a.y <= r.y + r.height
end)
helper("rectIntersectsRect", "rr", function(a, b)
  return a.x <= b.x + b.width and b.x <= a.x + a.width and a.y <= b.y + b.height and b.y <= a.y + a.height
end)
helper("rectUnion", "rr", function(a, b)
  local x, y = math.min(a.x, b.x), math.min(a.y, b.y)
  return rect(x, y, math.max(a.x + a.width, b.x + b.width) - x, math.max(a.y + a.height, b.y + b.height) - y)
end)

cc.TEXT_ALIGNMENT_LEFT, cc.TEXT_ALIGNMENT_CENTER, cc.TEXT_ALIGNMENT_RIGHT = 0, 1, 2
cc.PROGRESS_TIMER_TYPE_RADIAL, cc.PROGRESS_TIMER_TYPE_BAR = 0, 1
local COLORS = { WHITE = 0xFFFFFF, BLACK = 0, RED = 0xFF0000, GREEN = 0xFF00, BLUE = 0xFF, YELLOW = 0xFFFF00 }
for name, rgb in pairs(COLORS) do
  cc[name] = cc.c3b(rgb >> 16, rgb >> 8 & 255, rgb & 255)
end
