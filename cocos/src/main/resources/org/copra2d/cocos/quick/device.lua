-- Quick's own calls that read a file or ask something of the phone.

local cc = env.cc
local Files = cc.FileUtils

local function read(file)
  return Files:isFileExist(file) and Files:getStringFromFile(file) or nil
end

declare("cc.HelperFunc").getFileData = function(_, file) return read(file) end

function cc.Crypto:MD5File(file)
  local data = read(file)
  return data and cc.Crypto:MD5(data)
end

-- A game can go on without these, as if the player had not answered. The rest of cc.Native is refused.
local Native = cc.Native or declare("cc.Native")

function Native:createAlert(title, message)
  host.warn("cc.Native:createAlert: Copra has no native dialogs, so '" .. tostring(title) .. ": " .. tostring(message)
    .. "' is not shown; a script given to --with can stand in for it")
end

for name in string.gmatch("addAlertButton showAlert cancelAlert hideActivityIndicator", "%S+") do
  Native[name] = function() end
end

for name in string.gmatch("showActivityIndicator vibrate openURL", "%S+") do
  Native[name] = function() host.warn("cc.Native:" .. name .. ": it is a phone's, and does nothing here") end
end
