-- The `class` of cocos2d-x 3.0 to 3.3, which copies where the later one inherits.
--
-- A class has one base, and anything but a table or a function counts as none. It gets no `create`.

local env, export, clone = env, framework.export, framework.classes.clone

local NATIVE, SCRIPTED = 1, 2

local function nothing() end

local function class(name, base)
  local made
  if type(base) == "function" then
    made = { __ctype = NATIVE, __create = base, ctor = nothing }
  elseif type(base) ~= "table" then
    made = { __ctype = SCRIPTED, ctor = nothing }
  elseif base.__ctype == NATIVE then
    made = export(export({}, base), { super = base, ctor = nothing })
  else
    made = engineClasses[base] and setmetatable({ ctor = nothing }, { __index = base }) or clone(base)
    made.super, made.__ctype = base, SCRIPTED
  end
  made.__cname, made.__index = name, made.__ctype == SCRIPTED and made or made.__index

  function made.new(...)
    local object
    if made.__ctype == SCRIPTED then
      object = setmetatable({}, made)
    else
      object = made.__create(...)
      if type(object) ~= "table" then
        host.refuse("the function that creates a " .. tostring(name) .. " returned " .. type(object) .. ", not an object")
      end
      for key, value in pairs(made) do
        object[key] = value
      end
    end
    object.class = made
    object:ctor(...)
    return object
  end

  return made
end

builtIn["cocos.cocos2d.extern"] = function()
  export(env, { class = class, clone = clone })
end

-- Up to 3.2 this had run before the game's first line, so a game's own `class` stays.
builtIn.extern = function()
  export(env, { class = rawget(env, "class") or class, clone = rawget(env, "clone") or clone })
end
