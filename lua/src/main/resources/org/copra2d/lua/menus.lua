-- The kinds of menu item that are built from those of WidgetBindings.java.

local cc = env.cc

-- The plain look of each item, which a toggle takes over.
local looks = setmetatable({}, { __mode = "k" })

for _, class in ipairs({ cc.MenuItemSprite, cc.MenuItemLabel }) do
  local create = class.create
  function class:create(look, ...)
    local item = create(self, look, ...)
    looks[item] = look
    return item
  end
end

function cc.MenuItemLabel:getLabel()
  return looks[self]
end

function cc.MenuItemLabel:setString(text)
  check(looks[self], self, "cc.MenuItemLabel", 0, "cc.MenuItemLabel:setString")
  looks[self]:setString(text)
  return self
end

local fontSize = 32
local MenuItemFont = declare("cc.MenuItemFont", "cc.MenuItemLabel")

function MenuItemFont:create(text)
  check(type(text) == "string" or type(text) == "number", text, "string", 1, "cc.MenuItemFont:create")
  return cc.MenuItemLabel:create(cc.Label:createWithSystemFont(text, "", fontSize))
end

function MenuItemFont:setFontSize(size)
  fontSize = checkType(size, "number", 1, "cc.MenuItemFont:setFontSize")
  return self
end

-- A system font is the built-in one, whatever its name.
function MenuItemFont:setFontName(name)
  checkType(name, "string", 1, "cc.MenuItemFont:setFontName")
  return self
end

local MenuItemImage = declare("cc.MenuItemImage", "cc.MenuItemSprite")

function MenuItemImage:create(normal, selected, disabled)
  local function sprite(file, position)
    if position == 1 or (file ~= nil and file ~= "") then
      return cc.Sprite:create(checkType(file, "string", position, "cc.MenuItemImage:create"))
    end
    return nil
  end
  return cc.MenuItemSprite:create(sprite(normal, 1), sprite(selected, 2), sprite(disabled, 3))
end

local createToggle = cc.MenuItemToggle.create

function cc.MenuItemToggle:create(...)
  local choices = { ... }
  for position, item in ipairs(choices) do
    check(looks[item], item, "cc.MenuItem", position, "cc.MenuItemToggle:create")
  end
  for position, item in ipairs(choices) do
    choices[position] = looks[item]:removeFromParent(false)
  end
  return createToggle(self, choices)
end
