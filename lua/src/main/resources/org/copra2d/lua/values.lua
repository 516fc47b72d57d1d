-- Points, sizes, rectangles and colours, which are plain tables.
--
-- Games call these in their hottest loops. The makers therefore check nothing, and a field may be left out.

local cc, type = env.cc, type
local sqrt, atan, cos, sin, abs, min, max = math.sqrt, math.atan, math.cos, math.sin, math.abs, math.min, math.max

function cc.p(x, y)
  if y ~= nil or x == nil then
    return { x = x, y = y }
  elseif type(x) ~= "table" then
    checkType(y, "number", 2, "cc.p")
  end
  return { x = x.x, y = x.y }
end

function cc.size(width, height) return { width = width, height = height } end
function cc.rect(x, y, width, height) return { x = x, y = y, width = width, height = height } end
function cc.c3b(r, g, b) return { r = r, g = g, b = b } end
function cc.c4b(r, g, b, a) return { r = r, g = g, b = b, a = a } end
function cc.vec3(x, y, z) return { x = x, y = y, z = z } end
function cc.vec4(x, y, z, w) return { x = x, y = y, z = z, w = w } end
function cc.tex2F(u, v) return { u = u, v = v } end
function cc.blendFunc(src, dst) return { src = src, dst = dst } end
function cc.pForAngle(radians) return { x = cos(radians), y = sin(radians) } end
cc.c4f, cc.vertex2F, cc.Vertex3F = cc.c4b, cc.p, cc.vec3

function cc.random()
  return host.random()
end

local function clamp(value, low, high)
  if low > high then
    low, high = high, low
  end
  return value < low and low or value < high and value or high
end
cc.clampf = clamp

-- Each kind of value, by the field that tells it from the others.
local KINDS = { x = "cc.p", width = "cc.rect or cc.size", r = "cc.c3b or cc.c4b", z = "cc.vec3" }

local function checkKind(value, field, position, name)
  local isTable = type(value) == "table"
  local shown = isTable and not recordOf(value) and "a table with no number '" .. field .. "'"
  check(isTable and value[field], value, KINDS[field], position, "cc." .. name, shown)
end

-- Declares functions whose first argument is a value with the field `first`, and whose second may have to have `second`.
local function define(first, second, functions)
  for name, body in pairs(functions) do
    cc[name] = function(a, b, c, d)
      if not (type(a) == "table" and a[first] and (not second or type(b) == "table" and b[second])) then
        checkKind(a, first, 1, name)
        checkKind(b, second, 2, name)
      end
      return body(a, b, c, d)
    end
  end
end

local function dot(a, b) return a.x * b.x + a.y * b.y end
local function cross(a, b) return a.x * b.y - a.y * b.x end

local function normalize(a)
  local length = sqrt(a.x * a.x + a.y * a.y)
  return length == 0 and { x = 1, y = 0 } or { x = a.x / length, y = a.y / length }
end

local function squareDistance(a, b)
  local x, y = a.x - b.x, a.y - b.y
  return x * x + y * y
end

local function lerp(a, b, share)
  return { x = a.x * (1 - share) + b.x * share, y = a.y * (1 - share) + b.y * share }
end

-- Tells whether the lines through a and b and through c and d cross, and at what share of each segment.
local function crossing(a, b, c, d)
  local abX, abY, cdX, cdY, acX, acY = b.x - a.x, b.y - a.y, d.x - c.x, d.y - c.y, c.x - a.x, c.y - a.y
  local area = abX * cdY - abY * cdX
  if area == 0 then
    return false, 0, 0
  end
  return true, (acX * cdY - acY * cdX) / area, (acX * abY - acY * abX) / area
end

define("x", nil, {
  pMul = function(a, factor) return { x = a.x * factor, y = a.y * factor } end,
  pGetLength = function(a) return sqrt(a.x * a.x + a.y * a.y) end,
  pLengthSQ = function(a) return a.x * a.x + a.y * a.y end,
  pNormalize = normalize,
  pToAngleSelf = function(a) return atan(a.y, a.x) end,
  pPerp = function(a) return { x = -a.y, y = a.x } end,
  RPerp = function(a) return { x = a.y, y = -a.x } end,
})

define("x", "x", {
  pAdd = function(a, b) return { x = a.x + b.x, y = a.y + b.y } end,
  pSub = function(a, b) return { x = a.x - b.x, y = a.y - b.y } end,
  pMidpoint = function(a, b) return { x = (a.x + b.x) / 2, y = (a.y + b.y) / 2 } end,
  pLerp = lerp,
  pDot = dot,
  pCross = cross,
  pDistanceSQ = squareDistance,
  pGetDistance = function(a, b) return sqrt(squareDistance(a, b)) end,
  pGetAngle = function(a, b)
    a, b = normalize(a), normalize(b)
    local radians = atan(cross(a, b), dot(a, b))
    return abs(radians) < 0x1p-23 and 0 or radians
  end,
  pProject = function(a, onto)
    local share = dot(a, onto) / dot(onto, onto)
    return { x = onto.x * share, y = onto.y * share }
  end,
  pRotate = function(a, b) return { x = a.x * b.x - a.y * b.y, y = a.x * b.y + a.y * b.x } end,
  pUnrotate = function(a, b) return { x = dot(a, b), y = cross(b, a) } end,
  pRotateByAngle = function(a, pivot, radians)
    local x, y, cosine, sine = a.x - pivot.x, a.y - pivot.y, cos(radians), sin(radians)
    return { x = pivot.x + (x * cosine - y * sine), y = pivot.y + (x * sine + y * cosine) }
  end,
  pGetClampPoint = function(a, low, high) return { x = clamp(a.x, low.x, high.x), y = clamp(a.y, low.y, high.y) } end,
  pFuzzyEqual = function(a, b, margin) return abs(a.x - b.x) <= margin and abs(a.y - b.y) <= margin end,
  pIsLineIntersect = crossing,
  pIsSegmentIntersect = function(a, b, c, d)
    local crosses, first, second = crossing(a, b, c, d)
    return crosses and first >= 0 and first <= 1 and second >= 0 and second <= 1
  end,
  pGetIntersectPoint = function(a, b, c, d)
    local crosses, share = crossing(a, b, c, d)
    return crosses and { x = a.x + (b.x - a.x) * share, y = a.y + (b.y - a.y) * share } or { x = 0, y = 0 }
  end,
})

define("width", nil, {
  pFromSize = function(size) return { x = size.width, y = size.height } end,
  rectGetMinX = function(rect) return rect.x end,
  rectGetMidX = function(rect) return rect.x + rect.width / 2 end,
  rectGetMaxX = function(rect) return rect.x + rect.width end,
  rectGetMinY = function(rect) return rect.y end,
  rectGetMidY = function(rect) return rect.y + rect.height / 2 end,
  rectGetMaxY = function(rect) return rect.y + rect.height end,
})

define("width", "x", {
  rectContainsPoint = function(rect, a)
    return rect.x <= a.x and a.x <= rect.x + rect.width and rect.y <= a.y and a.y <= rect.y + rect.height
  end,
})

local function combine(a, b, near, far)
  local x, y = near(a.x, b.x), near(a.y, b.y)
  return { x = x, y = y, width = far(a.x + a.width, b.x + b.width) - x, height = far(a.y + a.height, b.y + b.height) - y }
end

define("width", "width", {
  rectEqualToRect = function(a, b) return a.x == b.x and a.y == b.y and a.width == b.width and a.height == b.height end,
  rectIntersectsRect = function(a, b)
    return a.x <= b.x + b.width and b.x <= a.x + a.width and a.y <= b.y + b.height and b.y <= a.y + a.height
  end,
  rectUnion = function(a, b) return combine(a, b, min, max) end,
  rectIntersection = function(a, b) return combine(a, b, max, min) end,
})

local function dot3(a, b) return a.x * b.x + a.y * b.y + a.z * b.z end
local function scale3(a, factor) return { x = a.x * factor, y = a.y * factor, z = a.z * factor } end

define("z", nil, {
  vec3mul = scale3,
  vec3normalize = function(a)
    local length = sqrt(dot3(a, a))
    return length == 0 and a or scale3(a, 1 / length)
  end,
})

define("z", "z", {
  vec3add = function(a, b) return { x = a.x + b.x, y = a.y + b.y, z = a.z + b.z } end,
  vec3sub = function(a, b) return { x = a.x - b.x, y = a.y - b.y, z = a.z - b.z } end,
  vec3dot = dot3,
})

define("r", nil, {
  -- A table does not say which range it is in. A fraction among small numbers, or an alpha of 1, means 0 to 1.
  convertColor = function(color, form)
    check(form == "3b" or form == "4b" or form == "4f", form, '"3b", "4b" or "4f"', 2, "cc.convertColor", form)
    local r, g, b, a = color.r, color.g, color.b, color.a or 1
    local isUnit, isUnitAlpha = max(r, g, b) <= 1 and r % 1 + g % 1 + b % 1 > 0, a <= 1 or a % 1 > 0
    if form == "4f" then
      local top = isUnit and 1 or 255
      return { r = r / top, g = g / top, b = b / top, a = isUnitAlpha and a or a / 255 }
    elseif isUnit then
      r, g, b = math.ceil(r * 255), math.ceil(g * 255), math.ceil(b * 255)
    end
    return { r = r, g = g, b = b, a = form == "4b" and (isUnitAlpha and a * 255 or a) or nil }
  end,
})
