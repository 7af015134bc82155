# The label and annotation conventions of Apache YuniKorn.
