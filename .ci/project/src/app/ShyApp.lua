return class("ShyApp", cc.load("mvc").AppBase)
