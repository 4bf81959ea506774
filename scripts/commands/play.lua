return {describe=function() end}
