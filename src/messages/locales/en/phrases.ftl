# English that comes from data. Other languages have a variant for each phrase that they know.

phrase = { $key ->
   *[other] { $text }
}
searched-purpose = Chosen against { $fault }; exposes { $count } modelled faults
