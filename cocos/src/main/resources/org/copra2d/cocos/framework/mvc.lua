-- The "mvc" package of cocos2d-x's template: an app that finds views by name, and the node that views extend.
--
-- Games read the fields whose names end with an underscore.

local host, env, cc = host, env, env.cc

local App = {}

function App:ctor(configs)
  local chosen = { viewsRoot = "app.views", modelsRoot = "app.models", defaultSceneName = "MainScene" }
  self.configs_ = framework.export(chosen, configs or {})
  for _, key in ipairs({ "viewsRoot", "modelsRoot" }) do
    chosen[key] = type(chosen[key]) == "table" and chosen[key] or { chosen[key] }
  end
  if env.CC_SHOW_FPS then
    cc.Director:getInstance():setDisplayStats(true)
  end
  self:onCreate()
end

function App.onCreate() end

function App:run(name)
  self:enterScene(name or self.configs_.defaultSceneName)
end

function App:enterScene(name, ...)
  local view = self:createView(name)
  view:showWithScene(...)
  return view
end

function App:createView(name)
  checkType(name, "string", 1, "AppBase:createView")
  local roots = self.configs_.viewsRoot
  for _, root in ipairs(roots) do
    local module = root .. "." .. name
    local loaded, result = pcall(env.require, module)
    if loaded and type(result) == "table" then
      return result:create(self, name)
    elseif loaded then
      host.refuse("module '" .. module .. "' must return its view's class")
    elseif not string.find(tostring(result), "module '" .. module .. "' not found", 1, true) then
      error(result, 0)
    end
  end
  host.refuse("there is no view '" .. name .. "' in " .. env.table.concat(roots, " or "))
end

local View = {}

function View:ctor(app, name)
  self.app_, self.name_ = app, name
  self:enableNodeEvents()
  -- A subclass does not inherit these two.
  local file, bindings = rawget(self.class, "RESOURCE_FILENAME"), rawget(self.class, "RESOURCE_BINDING")
  if file then
    self:createResourceNode(file)
  end
  if file and bindings then
    self:createResourceBinding(bindings)
  end
  if self.onCreate then
    self:onCreate()
  end
end

for method, field in pairs({ getApp = "app_", getName = "name_", getResourceNode = "resourceNode_" }) do
  View[method] = function(self) return self[field] end
end

function View:createResourceNode(file)
  local node = cc.CSLoader:createNode(file) or host.refuse("a view cannot load '" .. tostring(file) .. "'")
  if self.resourceNode_ then
    self.resourceNode_:removeFromParent()
  end
  self.resourceNode_ = node
  self:addChild(node)
end

function View:createResourceBinding(bindings)
  local root = self.resourceNode_ or host.refuse("a view has nothing to bind before its createResourceNode")
  for name, binding in pairs(bindings) do
    local child = root:getChildByName(name)
    if binding.varname then
      self[binding.varname] = child
    end
    for _, wanted in ipairs(binding.events or {}) do
      if wanted.event == "touch" then
        child:onTouch(env.handler(self, self[wanted.method]))
      end
    end
  end
end

-- Older templates spell these two so.
View.createResoueceNode, View.createResoueceBinding = View.createResourceNode, View.createResourceBinding

function View:showWithScene(...)
  local scene = env.display.newScene(self.name_)
  self:setVisible(true)
  scene:addChild(self)
  env.display.runScene(scene, ...)
  return self
end

builtIn["packages.mvc.AppBase"] = function() return framework.export(env.class("AppBase"), App) end
builtIn["packages.mvc.ViewBase"] = function() return framework.export(env.class("ViewBase", cc.Node), View) end

builtIn["packages.mvc.init"] = function()
  return { AppBase = env.require("packages.mvc.AppBase"), ViewBase = env.require("packages.mvc.ViewBase") }
end
