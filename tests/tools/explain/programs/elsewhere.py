def halve(tensor):
    tensor.div_(2)
