"""The mistakes that are found from something other than effects or arguments, one kind to a file."""
