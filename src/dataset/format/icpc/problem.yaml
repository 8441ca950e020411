name: {name}
uuid: {uuid}
# The permission is the MIT licence in the file LICENSE.
license: permission
rights_owner: The wallbreak authors
limits:
  memory: {memory}
