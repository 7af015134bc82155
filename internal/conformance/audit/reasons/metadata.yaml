# Why places in the server cannot apply. docs/conformance.md gives the form.
[]
