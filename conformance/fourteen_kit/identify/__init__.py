"""Works out which values of the options an implementation plays."""
