-- The part of `display` that fits the design to the window, and gives its measures.

local env, cc, framework = env, env.cc, framework

local display = {}
framework.display = display

-- Sets the fields that give the screen's size and landmarks.
function framework.measureScreen()
  local director = cc.Director:getInstance()
  local size = director:getWinSize()
  local width, height = size.width, size.height
  local cx, cy = width / 2, height / 2
  framework.export(display, {
    sizeInPixels = director:getOpenGLView():getFrameSize(), contentScaleFactor = director:getContentScaleFactor(),
    size = size, width = width, height = height, cx = cx, cy = cy,
    left = 0, right = width, bottom = 0, top = height,
    c_left = -cx, c_right = cx, c_bottom = -cy, c_top = cy,
    left_top = cc.p(0, height), top_center = cc.p(cx, height), right_top = cc.p(width, height),
    left_center = cc.p(0, cy), center = cc.p(cx, cy), right_center = cc.p(width, cy),
    -- The middle of the lower edge has this odd name in cocos2d-x.
    left_bottom = cc.p(0, 0), top_bottom = cc.p(cx, 0), right_bottom = cc.p(width, 0),
  })
end

local function normalize(design)
  for _, side in ipairs({ "width", "height" }) do
    local given = design[side]
    design[side] = tonumber(given) or 0
    check(design[side] > 0, given, "a " .. side .. " above 0", 1, "display.setAutoScale", tostring(given))
  end
  check(type(design.autoscale) == "string", design.autoscale, "an autoscale such as \"SHOW_ALL\"", 1, "display.setAutoScale")
  design.autoscale = string.upper(design.autoscale)
end

function display.setAutoScale(design)
  if type(design) ~= "table" then
    return framework.overlook("bad argument #1 to 'display.setAutoScale' (table expected, got " .. type(design) .. ")")
  end
  local view = cc.Director:getInstance():getOpenGLView()
  local frame = view:getFrameSize()
  normalize(design)
  if type(design.callback) == "function" then
    normalize(framework.export(design, design.callback(view:getFrameSize()) or {}))
  end
  local mode = design.autoscale
  local scale = ({ FIXED_WIDTH = frame.width / design.width, FIXED_HEIGHT = frame.height / design.height, FILL_ALL = 1 })[mode]
  if scale then
    -- The design takes the window's own shape, with no rounding.
    view:setDesignResolutionSize(frame.width / scale, frame.height / scale, cc.ResolutionPolicy.NO_BORDER)
  elseif mode == "EXACT_FIT" or mode == "NO_BORDER" or mode == "SHOW_ALL" then
    view:setDesignResolutionSize(design.width, design.height, cc.ResolutionPolicy[mode])
  else
    framework.overlook("display.setAutoScale: there is no autoscale '" .. mode .. "'")
  end
  framework.measureScreen()
end

for across, x in pairs({ LEFT = 0, CENTER = 0.5, RIGHT = 1 }) do
  for up, y in pairs({ BOTTOM = 0, CENTER = 0.5, TOP = 1 }) do
    display[across == up and up or across .. "_" .. up] = cc.p(x, y)
  end
end
for name in string.gmatch("WHITE BLACK RED GREEN BLUE", "%S+") do
  display["COLOR_" .. name] = framework.export({}, cc[name])
end
enumerate(display, "", "AUTO_SIZE FIXED_SIZE LEFT_TO_RIGHT=0 RIGHT_TO_LEFT TOP_TO_BOTTOM BOTTOM_TO_TOP DEFAULT_TTF_FONT_SIZE=32")
display.DEFAULT_TTF_FONT = "Arial"
