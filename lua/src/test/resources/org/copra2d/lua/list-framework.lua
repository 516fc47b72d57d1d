-- Sets the global `names` to the values, the constants and all that a plain script's start adds, each as "owner name".

local function members()
  local all = {}
  local function list(owner, holder)
    for name, value in pairs(holder or {}) do
      all[owner .. " " .. name] = value
    end
  end
  list("_G", env)
  for owner in string.gmatch("cc table string math io display transition audio device", "%S+") do
    list(owner, env[owner])
  end
  for class in string.gmatch("Node Sprite Layer MenuItem", "%S+") do
    list("cc." .. class, env.cc[class])
  end
  return all
end

local begin = start

function start()
  local before, names = members(), {}
  begin()
  for name, value in pairs(members()) do
    local isBound = engineClasses[value] or type(value) == "function" and debug.getinfo(value, "S").what == "C"
    if before[name] ~= value or string.find(name, "^cc ") and not isBound or string.find(name, "^_G [Gg][Ll]") then
      names[#names + 1] = name
    end
  end
  env.names = names
end
