-- For ApiListTest: a good value for each parameter that the manual names, and an object of each class.

cc.SpriteFrameCache:addSpriteFrames("a.json")

-- Lua text, by parameter. A key such as "function-parameter" or "owner-parameter" comes first.
local VALUES = {
  ["1"] = [[x y width height r g b a t low high factor radians seconds interval delay density scale z tag id degrees
    opacity priority radius borderWidth alignment gap times jumps rate period volume pitch pan gain loops value default
    percentage type from to number first level]],
  ["0"] = "index",
  ["3"] = "count",
  ["20"] = "fontSize",
  ["true"] = "on paused cleanup closed loop all swallow addSearchPath-first getBoolForKey-default",
  ["false"] = "false",
  ["'a'"] = "name text key module folder message format separator problem ...",
  ["'return'"] = "load-text",
  ["'count'"] = "option",
  ["'fade'"] = "transition",
  ["'#a'"] = "source",
  ["'a.png'"] = "file normal selected disabled",
  ["'a.lua'"] = "_G-file io-file",
  ["'a.wav'"] = "ccexp.AudioEngine-file cc.AudioEngine-file cc.SimpleAudioEngine-file",
  ["'a.json'"] = "addSpriteFrames-file loadSpriteFrames-file",
  ["'a.ttf'"] = "createWithTTF-file",
  ["'a.fnt'"] = "createWithBMFont-file",
  ["{}"] = "object table list data class-...",
  ["function() return true end"] = "fn method",
  ["cc.p(1, 2)"] = "p pivot anchor",
  ["{ cc.p(0, 0), cc.p(9, 0), cc.p(0, 9) }"] = "points",
  ["cc.size(30, 40)"] = "size",
  ["cc.rect(0, 0, 8, 8)"] = "rect",
  ["cc.c3b(1, 2, 3)"] = "c3b",
  ["cc.c4b(1, 2, 3, 4)"] = "c4b",
  ["cc.c4f(1, 0, 0, 1)"] = "c4f fill borderColor",
  ["cc.Handler.EVENT_KEYBOARD_PRESSED"] = "handler",
  ["cc.Node:create()"] = "cc.Node node parent addChild-child",
  ["cc.Node:create():addTo(self)"] = "child",
  ["cc.Scene:create()"] = "scene",
  ["cc.Layer:create()"] = "cc.Layer",
  ["cc.Sprite:create('a.png')"] = [[cc.Sprite sprite cc.MenuItemSprite-normal cc.MenuItemSprite-selected
    cc.MenuItemSprite-disabled]],
  ["cc.SpriteBatchNode:create('a.png')"] = "cc.SpriteBatchNode",
  ["cc.ProgressTimer:create(cc.Sprite:create('a.png'))"] = "cc.ProgressTimer",
  ["cc.TextureCache:addImage('a.png')"] = "cc.Texture2D texture",
  ["cc.SpriteFrameCache:getSpriteFrame('a')"] = "cc.SpriteFrame frame",
  ["{ cc.SpriteFrameCache:getSpriteFrame('a') }"] = "frames",
  ["cc.Animation:create():addSpriteFrameWithFile('a.png')"] = "cc.Animation animation",
  ["cc.DrawNode:create()"] = "cc.DrawNode",
  ["cc.Label:create()"] = "cc.Label label",
  ["cc.Menu:create(cc.MenuItemFont:create('a'))"] = "cc.Menu",
  ["cc.MenuItemFont:create('a')"] = "cc.MenuItem cc.MenuItemLabel items...",
  ["cc.MenuItemToggle:create(cc.MenuItemFont:create('a'))"] = "cc.MenuItemToggle",
  ["cc.MoveBy:create(1, cc.p(1, 2))"] = "cc.Action action actions...",
  ["cc.Node:create():startCoroutine(waitFrame)"] = "cc.Coroutine",
  ["cc.EventListenerKeyboard:create()"] = "cc.EventListener listener",
  ["cc.EventListenerTouchOneByOne:create()"] = "cc.EventListenerTouchOneByOne",
  ["cc.EventCustom:new('a')"] = "cc.Event cc.EventCustom event",
  ["setmetatable({ 1, cc.p(1, 2), cc.p(1, 2), cc.p(1, 2) }, cc.Touch)"] = "cc.Touch touch",
  ["setmetatable({ _location = cc.p(1, 2) }, cc.EventMouse)"] = "cc.EventMouse",
}

local samples = {}
for text, keys in pairs(VALUES) do
  for key in keys:gmatch("%S+") do
    samples[key] = text
  end
end

local function call(owner, name, parameters)
  local arguments = parameters:gsub("%w+ or ", ""):gsub("{p, p, p}", "points"):gsub("[%w.]+", function(parameter)
    local sample = samples[name .. "-" .. parameter] or samples[owner .. "-" .. parameter] or samples[parameter]
    return assert(sample, "no sample of " .. parameter .. " for " .. owner .. " " .. name)
  end)
  local separator = owner:find("%.") and ":" or "."
  local self = not (name:find("^create") or name == "new") and samples[owner]
  self = separator == ":" and self or owner
  local text = ("local self = %s return self%s%s(%s)"):format(self, separator, name, arguments)
  local chunk = assert(load(text, "=" .. owner .. separator .. name))
  if name:find("^wait") then
    cc.Node:create():startCoroutine(chunk)
  elseif name == "stopPropagation" then
    local dispatcher = cc.Director:getEventDispatcher()
    dispatcher:addEventListenerWithFixedPriority(cc.EventListenerCustom:create("a", chunk), 1)
    dispatcher:dispatchEvent(cc.EventCustom:new("a"))
  else
    chunk()
  end
end

-- Calls a function with all its parameters and, if some may be left out, without those.
function try(owner, name, parameters)
  call(owner, name, (parameters:gsub("[%[%]]", "")))
  if parameters:find("[", 1, true) then
    call(owner, name, (parameters:gsub("%b[]", "")))
  end
end
